import { join } from 'node:path';
import { pitchName } from '@stavelight/shared/theory';
import { button, expectViewer, selection, tapNote } from '../correcting/editor-page';
import { chooseFiles, expectAccessible, SCAN_TIME } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { strengthOf } from '../playback/listen';
import { chip, openPanel, playButton, renderWav, setLoop } from '../playback/viewer-page';

const ALTO = 1;
/** The first chord of bar 19, from the soprano down, as MIDI numbers. */
const CHORD = [69, 66, 62, 50];

const photo = (page) => join(import.meta.dirname, `../fixtures/choir/IMG_204${page}.jpg`);
const altoBars = (score) =>
  score.parts[ALTO].staves[0].measures.map(({ voices }) =>
    voices[0].events.flatMap(({ notes = [] }) => notes.map(({ pitch }) => pitchName(pitch))),
  );

/** Taps the alto's second note in a bar, wherever the lines of this screen break. */
async function tapSecondNote(page, score, bar) {
  const names = await page
    .getByRole('img', { name: /^Bars? \d/ })
    .evaluateAll((lines) => lines.map((line) => line.ariaLabel));
  const first = names.map((name) => Number(/\d+/.exec(name))).findLast((number) => number <= bar);
  const before = altoBars(score).slice(first - 1, bar - 1);
  await tapNote(page, { system: new RegExp(`^Bars? ${first}\\b`), voice: ALTO, head: before.flat().length + 1 });
}

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('an alto photographs four pages, fixes two notes, loops eight bars and sends the choir a link', async ({
  page,
  member,
}) => {
  test.setTimeout(300_000);
  const dialog = page.getByRole('dialog');
  const position = page.getByRole('slider', { name: 'Position' });
  const currentScore = async () => (await member.api.getSheet(new URL(page.url()).searchParams.get('id'))).score;

  await test.step('she photographs the pages, two of them out of order and one sideways', async () => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Scan your first piece' }).tap();
    await button(page, 'Ready to scan').tap();
    for (const number of [1, 2, 4, 3]) await chooseFiles(button(page, /Take a photo|Next photo/), photo(number));
    await button(page, 'Continue').tap();
    await button(page, 'Move page 4 earlier').tap();
    await button(page, 'Turn page 3').tap();
    await button(page, 'Upload and scan').tap();
    await expect(page.getByRole('heading', { name: 'Now the Day Is Over' })).toBeVisible({
      timeout: 2 * SCAN_TIME.timeout,
    });
  });

  const scanned = await currentScore();
  expect(scanned.parts.map(({ name }) => name)).toEqual(['Soprano', 'Alto', 'Tenor', 'Bass']);
  expect(scanned.bars.map(({ boxes }) => boxes[0].page).join('')).toBe('11111111222222223333333344444444');

  await test.step('she corrects the two misprints by pointing', async () => {
    await page.getByRole('link', { name: 'Edit' }).tap();
    await expect(page.getByText('Tap a note to correct it')).toBeVisible();
    await tapSecondNote(page, scanned, 3);
    await expect(selection(page)).toContainText('C4');
    await button(page, 'Higher').tap();
    await tapSecondNote(page, scanned, 19);
    await expect(selection(page)).toContainText('A4');
    await button(page, 'Lower').tap();
    await button(page, 'Save').tap();
    await expectViewer(page);

    const expected = altoBars(scanned).with(2, ['E4', 'D4', 'E4', 'E4']).with(18, ['F#4', 'G4', 'G4', 'G4']);
    expect(altoBars(await currentScore())).toEqual(expected);
  });

  await test.step('she loops bars 17 to 24 at 70%, with her own line loudest', async () => {
    await setLoop(page, 17, 24);
    await openPanel(page, 'Tempo');
    await page.getByRole('radio', { name: '70%', exact: true }).tap();
    await openPanel(page, 'My part');
    await page.getByRole('radio', { name: 'Alto', exact: true }).tap();
    await expect(chip(page, 'Loop')).toContainText('17–24');

    await playButton(page).tap();
    await expect(page.locator('[data-sounding]').first()).toBeInViewport();
    await expect(position).toHaveAttribute('aria-valuetext', /^Bar (1[7-9]|2[0-4])\b/);
    await button(page, 'Pause').tap();

    // The export is what she hears. The page says 100 beats a minute.
    const recording = await renderWav(page);
    const beatSeconds = 60 / 70;
    const beats = recording.samples.length / recording.rate / beatSeconds;
    expect([beats >= 32, beats < 36]).toEqual([true, true]);
    const strengths = CHORD.map((midi) => strengthOf(recording, midi, 8.1 * beatSeconds, 0.5));
    expect(strengths[ALTO]).toBeGreaterThan(1.5 * Math.max(...strengths.toSpliced(ALTO, 1)));
  });

  await test.step('she sends a link, which a guest opens and plays', async () => {
    await button(page, 'Share').tap();
    await button(page, 'Create a link').tap();
    await expectAccessible(page);
    await button(page, 'Copy link').tap();
    await expect(dialog).toBeHidden();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Now the Day Is Over' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Edit' })).toBeHidden();
    await playButton(page).tap();
    await expect(page.locator('[data-sounding]').first()).toBeVisible();
    await expect(position).not.toHaveValue('0');
    await button(page, 'Pause').tap();
  });
});
