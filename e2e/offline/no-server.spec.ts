import type { Page } from '@playwright/test';
import { sheetPath } from '@stavelight/shared/contract';
import { plugInMicrophone } from '../fixtures/microphone';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { peakOf } from '../playback/listen';
import { hear, sounding, tapSpeakers } from '../playback/speakers';
import { openTune, playButton, setTransposition } from '../playback/viewer-page';
import { clearHttpCache, NO_SERVER, storedData } from './device';

test.use({ ...PHONE, serviceWorkers: 'allow' });

const TUNE = `X:1\nM:4/4\nL:1/4\nQ:1/4=100\nK:C\n${'A A A A | '.repeat(16)}\n`;
const OFTEN = { intervals: [20] };

async function expectNotes(page: Page, notes: number[]): Promise<void> {
  await expect.poll(() => sounding(page), OFTEN).toEqual(notes);
}

test('with the server stopped, a sheet and the tools open in a new tab and sound, until their owner signs out', async ({
  page: online,
  context,
  app,
  member,
  expectedErrors,
}) => {
  await context.addInitScript(tapSpeakers);
  const unopened = await member.api.importSheet({ title: 'Never opened', files: [new File([TUNE], 'tune.abc')] });
  await openTune(online, member, 'Evening hymn', TUNE);
  await expect(online.getByRole('link', { name: 'Available offline' })).toBeVisible({ timeout: 60_000 });
  await clearHttpCache(online);
  await online.close();
  // The next test's server is started afresh.
  app.altered = true;
  await app.stop();

  expectedErrors.push(NO_SERVER);
  const page = await context.newPage();
  // The player would fall back to a synthesised tone, which has the right pitch too.
  const missed: string[] = [];
  page.on('requestfailed', (request) => /\/(sounds|assets)\//.test(request.url()) && missed.push(request.url()));

  await test.step('the library lists the copy, which plays, also in a key that was never heard', async () => {
    await page.goto('/');
    await expect(page.getByText('These are the scores on this device')).toBeVisible();
    await expect(page.getByText('Never opened')).toBeHidden();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Evening hymn' }).click();
    await playButton(page).click();
    await expectNotes(page, [69]);
    await setTransposition(page, -7);
    await expectNotes(page, [62]);
  });

  await test.step('tools that were never opened sound and listen', async () => {
    await page.goto('/tools-chords');
    await page.getByRole('button', { name: 'I can hear it' }).click();
    await page.getByRole('button', { name: /^Play/ }).first().click();
    await expect.poll(() => sounding(page), OFTEN).toEqual(expect.arrayContaining([60, 64, 67]));
    await page.goto('/tools-metronome');
    await page.getByRole('button', { name: 'Start' }).click();
    await expect.poll(async () => peakOf(await hear(page), 0, 1), OFTEN).toBeGreaterThan(0.1);
    const microphone = await plugInMicrophone(page);
    await page.goto('/tools-tuner');
    await microphone.sing(440);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
    await expect(page.getByRole('status', { name: 'Reading' })).toHaveText('A4In tune');
    expect(missed).toEqual([]);
  });

  await test.step('what needs the server says so', async () => {
    await page.goto(sheetPath(unopened.id));
    await expect(page.getByRole('heading', { name: 'The score did not load' })).toBeVisible();
    await page.goto('/my-account');
    await expect(page).toHaveURL('/no-connection?next=%2Fmy-account');
    await page.getByRole('link', { name: 'What works offline' }).click();
    await expect(page.getByRole('link', { name: 'Evening hymn' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('signing out leaves nothing of the sheet', async () => {
    const address = await page.getByRole('link', { name: 'Evening hymn' }).getAttribute('href');
    expect(await storedData(page)).toContain('Evening hymn');
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
    await expect.poll(() => storedData(page)).not.toMatch(/Evening hymn|\/api\//);
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'The score did not load' })).toBeVisible();
  });
});
