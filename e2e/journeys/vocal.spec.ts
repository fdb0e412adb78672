import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { trainingCalls } from '@stavelight/shared/api';
import { VOICE_RANGES } from '@stavelight/shared/theory';
import { plugInMicrophone } from '../fixtures/microphone';
import { expectAccessible } from '../fixtures/pages';
import { hz, pinVocalTest, watchMicrophone, writeSungNote } from '../fixtures/singer';
import { expect, PHONE, test } from '../fixtures/test';
import config from '../playwright.config';

const SUNG = 57;
const RECORDING = join(tmpdir(), `stavelight-sung-note-${process.pid}.wav`);

test.use({
  ...PHONE,
  launchOptions: {
    ...config.use.launchOptions,
    args: [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${RECORDING}`,
    ],
  },
});
test.beforeAll(() => writeSungNote(RECORDING, SUNG));
test.afterAll(() => rmSync(RECORDING));

test('through Chromium’s fake microphone the right note passes and a wrong one fails', async ({
  page,
  context,
  member,
}) => {
  await context.grantPermissions(['microphone']);
  const tracks = await watchMicrophone(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const options = { category: 'pitches', level: 'medium', range: VOICE_RANGES.tenor };
  await pinVocalTest(page, options, ([first, second]) => first.pitch[0] === SUNG && second.pitch[0] === SUNG + 1);

  await page.goto('/vocal-training?category=pitches&level=medium');
  await expect(page.getByText('A3', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button('Set your range').click();
  await button('Use this range').click();

  // The voice never stops, so the page hears the right note all through the example, as it would from a speaker.
  const heldWhileListening = page.waitForFunction(() => {
    const held = Number(document.querySelector('[aria-label="Note 1 held"]')?.ariaValueNow ?? 0);
    if (document.body.textContent.includes('Listen…')) window.held = Math.max(window.held ?? 0, held);
    return document.body.textContent.includes('That’s it!') && { percent: window.held };
  });
  await button('Start the test').click();
  expect(await (await heldWhileListening).jsonValue()).toEqual({ percent: 0 });
  await expect(page.getByRole('listitem')).toHaveText(/A3[+−]?1?\d cents?/);
  await expectAccessible(page);

  // The second tap lands on the next question's Skip.
  await button('Next').dblclick();
  await expect(page.getByText('The note was too low. Go higher by about a semitone.')).toBeVisible();
  for (let question = 3; question <= 8; question++) {
    await button('Next').click();
    await button('Skip').click();
  }
  expect(await tracks()).toEqual(['live']);
  await button('Finish').click();
  await expect(page.getByRole('heading', { name: /13% Keep going/ })).toBeVisible();
  expect(await tracks()).toEqual(['ended']);
  await expect(page.getByText('Saved · 1-day streak')).toBeVisible();
  expect((await trainingCalls(member.api.call).getVocalProgress()).widget.pitches.last_score).toBe(13);

  await button('Another test').click();
  await expect(button('Start the test')).toBeVisible();
});

test('a singer allows the microphone, finds their range, retries, changes range and leaves', async ({
  page,
  member: _,
}) => {
  const microphone = await plugInMicrophone(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const options = { category: 'intervals', level: 'easy', range: { low: 55, high: 74 } };
  const [first] = await pinVocalTest(page, options);

  await page.goto('/vocal-training?category=intervals&level=easy');
  await microphone.refuse('NotAllowedError');
  await button('Turn on the microphone').click();
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(dialog).toContainText('The microphone is not allowed');
  await microphone.refuse(undefined);
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(button('Set your range')).toBeVisible();

  await microphone.sing(hz(55));
  await button('Set your range').click();
  await button('Find my range by singing').click();
  await expect(dialog).toContainText('Lowest so far: G3');
  await button('Next').click();
  await microphone.sing(hz(74));
  await expect(dialog).toContainText('Highest so far: D5');
  await expectAccessible(page);
  await microphone.sing(undefined);
  await button('Done').click();
  await expect(dialog.getByLabel('Voice type')).toHaveValue('contralto');
  await expectAccessible(page);
  await button('Use this range').click();

  await button('Start the test').click();
  await button('Skip').click();
  await button('Try again').click();
  await microphone.sing(hz(first.pitch[0] - 12));
  await expect(page.getByText('Your turn: note 2 of 2.')).toBeVisible();
  await microphone.sing(hz(first.pitch[1] - 12));
  await expect(
    page.getByText('You sang it an octave lower, which counts. This try is for practice, not for points.'),
  ).toBeVisible();
  await microphone.sing(undefined);

  await button('Next').click();
  await button('Range G3–D5').click();
  // The sliders share one scale, and neither pushes the other closer than a fifth.
  const [lowest, highest] = await dialog.getByRole('slider').all();
  for (const limit of ['min', 'max']) await expect(lowest).toHaveAttribute(limit, await highest.getAttribute(limit));
  await lowest.press('End');
  await expect(lowest).toHaveAttribute('aria-valuetext', 'G4');
  await expect(highest).toHaveAttribute('aria-valuetext', 'D5');
  await dialog.getByLabel('Voice type').selectOption('bass');
  await expectAccessible(page);
  await button('Use this range').click();
  await expect(button('Range G2–C4')).toBeVisible();
  await button('Skip').click();
  await expect(page.getByText('2 / 8')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/[23]$/, /[23]$|^C4/]);

  await microphone.unplug();
  await expect(dialog).toContainText('The microphone was disconnected');
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(async () => (await microphone.state()).isOpen).toBe(true);
  await button('Close').click();
  await button('Leave').click();
  await expect(page).toHaveURL('/vocal-progress');
  await expect.poll(async () => (await microphone.state()).isOpen).toBe(false);
});
