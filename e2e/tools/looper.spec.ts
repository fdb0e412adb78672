import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { chooseFiles, expectAccessible } from '../fixtures/pages';
import { expect, test } from '../fixtures/test';
import type { Recording } from '../playback/listen';
import { centsBetween, frequencyOf, tapSpeakers } from './speakers';
import { LEVEL, toneFile } from './tone-file';

const SPEEDS = [0.1, 1, 4];

async function download(player: Locator): Promise<Recording & { name: string }> {
  const [file] = await Promise.all([
    player.page().waitForEvent('download'),
    player.getByRole('button', { name: 'Download the loop' }).click(),
  ]);
  const bytes = readFileSync(await file.path());
  const samples = Float32Array.from(
    { length: bytes.readUInt32LE(40) / 4 },
    (_, i) => bytes.readInt16LE(44 + 4 * i) / 0x8000,
  );
  return { samples, rate: bytes.readUInt32LE(24), name: file.suggestedFilename() };
}

const withoutFades = (file: Recording): Recording => ({ ...file, samples: file.samples.subarray(500, -500) });

/** The largest jump away from a sine's own course, as a share of the tone's level. A plain cut gives up to 2. */
function roughnessOf({ samples, rate }: Recording, hz: number): number {
  const twiceCos = 2 * Math.cos((2 * Math.PI * hz) / rate);
  const jumps = samples.subarray(2).map((sample, i) => Math.abs(sample - twiceCos * samples[i + 1] + samples[i]));
  return jumps.reduce((most, jump) => Math.max(most, jump)) / LEVEL;
}

test('a tone keeps its pitch, live and downloaded, and the seam is smooth', async ({
  page,
  context,
  expectedErrors,
}) => {
  const speakers = await tapSpeakers(page);
  await page.goto('/tools-audio');
  const choose = page.getByRole('button', { name: 'Choose files' });
  await expect(choose).toBeVisible();
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await context.setOffline(true);
  // Not a whole number of cycles in the loop, so that a plain cut would click.
  await chooseFiles(choose, toneFile('A.wav', 440, 1.301));
  const player = page.getByRole('region', { name: 'A.wav' });
  await player.getByRole('button', { name: 'Play' }).click();

  // The ends move while it plays.
  const [start, end] = ['Loop start', 'Loop end'].map((name) => player.getByRole('slider', { name }));
  for (let press = 0; press < 6; press++) await start.press('ArrowRight');
  for (let press = 0; press < 8; press++) await end.press('ArrowLeft');
  await expect(start).toHaveAttribute('aria-valuetext', '0:00.30');
  await expect(end).toHaveAttribute('aria-valuetext', '0:00.90');

  for (const speed of SPEEDS) {
    await player.getByRole('radio', { name: `${speed}×`, exact: true }).check();
    // From full speed up this holds a seam. A machine that stalls leaves a gap, so it may listen again.
    await expect(async () => {
      const live = await speakers.listen(0.8);
      expect(centsBetween(frequencyOf(live), 440)).toBeLessThan(5);
      expect(roughnessOf(live, 440)).toBeLessThan(0.01);
    }).toPass({ intervals: [0], timeout: 30_000 });
    const file = await download(player);
    expect(centsBetween(frequencyOf(withoutFades(file)), 440)).toBeLessThan(5);
    expect(file.samples.length / file.rate).toBeCloseTo(0.601 / speed, 2);
  }

  await player.getByRole('radio', { name: '0.75×' }).check();
  await player.getByRole('button', { name: 'Slower' }).click();
  await player.getByRole('slider', { name: 'Transpose' }).fill('-3');
  const lower = 440 * 2 ** (-3 / 12);
  const shifted = await download(player);
  expect(shifted.name).toBe('A (loop, 70%, −3 semitones).wav');
  expect(centsBetween(frequencyOf(withoutFades(shifted)), lower)).toBeLessThan(5);
  await expect.poll(async () => centsBetween(frequencyOf(await speakers.listen(0.3)), lower)).toBeLessThan(5);
});

test('one player sounds at a time, bad files name their fault, and loops are remembered', async ({ page }) => {
  const speakers = await tapSpeakers(page);
  const expectTone = (hz: number) =>
    expect.poll(async () => centsBetween(frequencyOf(await speakers.listen(0.2)), hz)).toBeLessThan(20);
  await page.goto('/tools-audio');
  await expect(page.getByRole('textbox', { name: 'Link to a video' })).toBeDisabled();
  const song = toneFile('Song.wav', 330, 20);
  await chooseFiles(page.getByRole('button', { name: 'Choose files' }), [song, toneFile('Other.wav', 550, 2)]);
  const [first, second] = ['Song.wav', 'Other.wav'].map((name) => page.getByRole('region', { name }));
  await second.getByRole('button', { name: 'Play' }).click();
  await expectTone(550);
  await first.getByRole('button', { name: 'Play' }).click();
  await expect(second.getByRole('button', { name: 'Play' })).toBeVisible();

  const bad = [
    ['clip.MOV', 'video/quicktime', 'moov', /MOV video files are not supported/],
    ['empty.mp3', 'audio/mpeg', '', /is empty/],
    ['broken.mp3', 'audio/mpeg', 'ID3 and nothing else', /is damaged/],
    ['notes.txt', 'text/plain', 'Bar 12', /not an audio file/],
  ] as const;
  const files = bad.map(([name, mimeType, text]) => ({ name, mimeType, buffer: Buffer.from(text) }));
  await chooseFiles(page.getByRole('button', { name: 'Add files' }), files);
  for (const [name, , , message] of bad)
    await expect(page.getByRole('region', { name }).getByRole('alert')).toHaveText(message);
  await expectTone(330);
  for (const [name] of bad.slice(1)) await page.getByRole('button', { name: `Remove ${name}` }).click();

  async function drag(over: Locator, from: number, byPx: number) {
    await over.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await over.boundingBox();
    await page.mouse.move(x + from * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + from * width + byPx, y + height / 2, { steps: 3 });
    await page.mouse.up();
  }
  const secondsOf = async (name: string) =>
    Number(await first.getByRole('slider', { name }).getAttribute('aria-valuenow'));
  const overview = first.getByRole('slider', { name: 'Position' });
  await drag(overview, 0.5, (await overview.boundingBox()).width / 4);
  expect([await secondsOf('Loop start'), await secondsOf('Loop end')]).toEqual([
    expect.closeTo(10, 1),
    expect.closeTo(15, 1),
  ]);
  await drag(first.getByRole('slider', { name: 'Loop end' }), 0.5, -150);
  const movedEnd = await secondsOf('Loop end');
  expect(movedEnd).toBeLessThan(14.5);
  expect(await secondsOf('Position')).toBeGreaterThanOrEqual(10);
  await page.keyboard.press('Space');
  await expect(first.getByRole('button', { name: 'Play' })).toBeVisible();

  await first.getByRole('textbox', { name: 'Save this loop as' }).fill('Solo');
  await page.keyboard.press('Enter');
  await drag(overview, 0.1, 100);
  await expectAccessible(page);

  await page.reload();
  await chooseFiles(page.getByRole('button', { name: 'Choose files' }), { ...song, name: 'Song.wav (copy)' });
  await first.getByRole('button', { name: /^Solo/ }).click();
  expect(await secondsOf('Loop end')).toBe(movedEnd);
});
