import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from '../fixtures/pages';
import { expect, test } from '../fixtures/test';
import { findOnsets, findPitches, peakOf } from '../playback/listen';
import { watch } from './watch';

const downloadButton = (page: Page) => page.getByRole('button', { name: 'Download the video' });

async function download(page: Page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 0 }), downloadButton(page).click()]);
  await expect(page.getByText(`${file.suggestedFilename()} is ready`)).toBeVisible();
  return file.path();
}

/** How much of a frame is white (cards), and how much is green (the right answer). */
async function colours(frame: Buffer): Promise<{ white: number; green: number }> {
  const pixels = await sharp(frame).removeAlpha().raw().toBuffer();
  let [white, green] = [0, 0];
  for (let i = 0; i < pixels.length; i += 3) {
    const [r = 0, g = 0, b = 0] = pixels.subarray(i, i + 3);
    if (Math.min(r, g, b) > 225) white++;
    if (g > 120 && g > r + 60 && g > b + 25) green++;
  }
  return { white: (3 * white) / pixels.length, green: (3 * green) / pixels.length };
}

const near = (moments: number[]) => moments.map((moment) => expect.closeTo(moment, 1));

test('a quiz becomes a 9:16 file whose picture and sound keep the times', async ({ page }) => {
  test.slow();
  await page.goto('/quiz-generator');
  await page.getByLabel('Quiz (JSON)').fill('[{ "abc": ".C .G |", "options": ["Fifth", "Fourth", "Octave"] }]');
  // 2 s of opening, two notes at 100 bpm, 1 s of answers, 3 s of countdown and 2 s of result.
  await expect(page.getByText('0.0 of 9.2 s')).toBeVisible();

  await downloadButton(page).click();
  await expect(page.getByText(/Making the video: [1-9]/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  let downloads = 0;
  page.on('download', () => downloads++);
  const video = await watch(page, await download(page), [2.6, 7.1, 7.3, 9.1]);
  expect(downloads).toBe(1);
  expect(video).toMatchObject({ width: 1080, height: 1920 });
  expect([video.seconds, video.sound.samples.length / video.sound.rate]).toEqual(near([9.2, 9.2]));

  // The notes, three ticks, and the two strokes of the chime.
  expect(findOnsets(video.sound)).toEqual(near([2, 2.6, 4.2, 5.2, 6.2, 7.2, 7.31]));
  expect([2.02, 2.62].map((from) => findPitches(video.sound, from, 0.25))).toEqual([[60], [67]]);
  expect(peakOf(video.sound, 0, 9.2)).toBeLessThan(1);

  const [listening, countdown, result, last] = await Promise.all(video.frames.map(colours));
  expect(listening.white).toBeLessThan(0.03);
  expect(countdown.white).toBeGreaterThan(0.12);
  expect([countdown, result, last].map(({ green }) => green > 0.04)).toEqual([false, true, true]);
});

test('a melody video plays the chosen melody, and ends with the call to action', async ({ page }) => {
  test.slow();
  await page.goto('/quiz-generator');
  await page.getByLabel('Video type').selectOption('Guess the melody');
  await page.getByLabel('ABC code C').fill('.A .E .c |');
  await page.getByRole('radio', { name: 'C', exact: true }).check();
  await page.getByRole('slider', { name: 'Tempo' }).fill('120');
  await expect(page.getByText('0.0 of 9.5 s')).toBeVisible();

  const video = await watch(page, await download(page), [0, 6.4, 6.6]);
  expect([video.seconds, video.sound.samples.length / video.sound.rate]).toEqual(near([9.5, 9.5]));
  expect(findOnsets(video.sound)).toEqual(near([3, 3.5, 4]));
  expect([3.02, 3.52, 4.02].map((from) => findPitches(video.sound, from, 0.2))).toEqual([[69], [64], [72]]);
  const frames = await Promise.all(video.frames.map(colours));
  expect(frames.map(({ white }) => white > 0.2)).toEqual([true, true, false]);
});

test('a mistake is explained at its box, the text outlasts a reload, and the preview plays', async ({ page }) => {
  await page.goto('/quiz-generator');
  const quiz = page.getByLabel('Quiz (JSON)');
  await quiz.fill('[{\n"abc": "C G"\n"options": ["a", "b"]}]');
  await expect(quiz).toHaveAccessibleDescription('Line 3, column 1: A comma is missing before this.');
  await expect(downloadButton(page)).toBeDisabled();

  await quiz.fill('[{\n"abc": "C ? G",\n"options": ["a", "b"]}]');
  await page.reload();
  await expect(quiz).toHaveAccessibleDescription(
    'Line 2, column 11: This character is not part of ABC here. (Question 1)',
  );

  await page.getByRole('button', { name: 'Start again' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await page.getByRole('slider', { name: 'Position' }).fill('1.8');
  await page.getByRole('button', { name: 'Play the preview' }).click();
  await expect(page.getByRole('img', { name: 'Preview: Listening' })).toBeVisible();
  await page.getByRole('button', { name: 'Pause the preview' }).click();
  await expectAccessible(page);
});

test('a browser without encoders is told so', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'VideoEncoder'));
  await page.goto('/quiz-generator');
  await downloadButton(page).click();
  await expect(page.getByRole('alert')).toContainText('This browser cannot encode video.');
});

test('the other public pages fetch none of its code', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasGenerator = async () => (await Promise.all(scripts)).some((text) => /video-draft|VideoEncoder/.test(text));
  for (const path of ['/', '/help']) {
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(await hasGenerator()).toBe(false);
  }
  await page.goto('/quiz-generator');
  await expect(downloadButton(page)).toBeVisible();
  expect(await hasGenerator()).toBe(true);
});

test('while billing is on, it is for admins only', async ({ page, app, member }) => {
  await app.restart({ BILLING: 'on' });
  await page.goto('/quiz-generator');
  await expect(page.getByRole('heading', { name: 'The video generator is for administrators' })).toBeVisible();
  await app.admin('grant-admin', member.email);
  await page.reload();
  await expect(downloadButton(page)).toBeVisible();
});
