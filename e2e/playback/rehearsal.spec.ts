import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { peakOf } from './listen';
import { hear, sounding, tapSpeakers } from './speakers';
import { chip, openPanel, openSettings, openTune, playButton, setLoop, setTempo } from './viewer-page';

const lines = (text: string, count: number): string => `${text}\n`.repeat(count);
const HYMN = `X:1\nM:2/4\nL:1/4\nQ:1/4=200\n%%score 1 2\nV:1\nV:2 bass\nK:F
V:1\n${lines('"Bb"[FB] [FB] | [FB] [FB] | [FB] [FB] | [FB] [FB] |\nw: la la la la la la la la', 10)}V:2\n${lines('[B,,D,]2 | [B,,D,]2 | [B,,D,]2 | [B,,D,]2 |', 10)}`;

test.use(PHONE);

const systems = (page: Page): Locator => page.getByRole('img', { name: /^Bar/ });

test('a singer loops her line with a speed trainer, and finds it all again after a reload', async ({
  page,
  member,
}) => {
  await page.addInitScript(tapSpeakers);
  await openTune(page, member, 'Hymn', HYMN);
  await openPanel(page, 'My part');
  await page.getByRole('radio', { name: 'Alto', exact: true }).tap();
  await page.getByRole('radio', { name: 'Alone' }).tap();
  await expectAccessible(page);

  // Two taps choose the bars, and a thumb is dragged to the next line and then past the other thumb.
  await openPanel(page, 'Loop');
  await expect(chip(page, 'Loop')).toHaveText('Loop 1–4');
  const [first, second] = [await systems(page).nth(0).boundingBox(), await systems(page).nth(1).boundingBox()];
  const lastOf = async (index: number): Promise<string> =>
    (await systems(page).nth(index).getAttribute('aria-label'))?.split(' ').at(-1) ?? '';
  if (!first || !second) throw new Error('The first two systems are not drawn.');
  for (const x of [340, 60]) await page.touchscreen.tap(x, first.y + 60);
  await expect(chip(page, 'Loop')).toHaveText(`Loop 1–${await lastOf(0)}`);
  await chip(page, 'Loop').tap();
  const drag = async (end: string, x: number, y: number): Promise<void> => {
    await page.locator(`[data-thumb="${end}"]`).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
  await drag('to', 345, second.y + 60);
  await expect(chip(page, 'Loop')).toHaveText(`Loop 1–${await lastOf(1)}`);
  await drag('from', 359, second.y + 60);
  await expect(chip(page, 'Loop')).toHaveText(`Loop ${await lastOf(1)}`);

  await setLoop(page, 17, 18);
  await page.getByRole('switch', { name: 'Speed trainer' }).tap();
  await page.getByRole('spinbutton', { name: 'Faster by' }).fill('20');
  await page.getByRole('spinbutton', { name: 'Up to' }).fill('160');
  await page.getByRole('switch', { name: 'Count in each time' }).tap();
  await expectAccessible(page);
  await page.reload();
  await expect(chip(page, 'Tempo')).toHaveText('Tempo 140');
  await expect(chip(page, 'My part')).toHaveText('My part Alto');

  const practice = page.waitForRequest((request) => request.postData()?.includes('"source":"sheet"') ?? false);
  await playButton(page).tap();
  await page.locator('[data-count-in]').waitFor();
  await expect(chip(page, 'Tempo')).toHaveText('Tempo 160');
  await openPanel(page, 'Loop');
  await page.getByRole('switch', { name: 'Count in each time' }).tap();
  await expect.poll(() => sounding(page)).toEqual([65]);
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /Bar 1[78]/);
  await page.getByRole('button', { name: 'Clear loop' }).tap();
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /Bar [23]\d/);
  await page.getByRole('link', { name: 'Edit' }).tap();
  expect((await practice).postDataJSON().seconds).toBeGreaterThan(1);
  await expect.poll(() => sounding(page)).toEqual([]);
});

test('rounds change the key, and the notation follows every display setting', async ({ page, member }) => {
  await openTune(page, member, 'Hymn', HYMN);
  const top = systems(page).first();
  await openSettings(page, 'View');
  await page.getByRole('slider', { name: 'Bars per line' }).fill('12');
  await expect(top).toHaveAccessibleName('Bars 1 to 12');
  await expect(top.locator('.abcjs-bar-number')).toHaveText(['5', '10']);
  await page.getByRole('slider', { name: 'Bar numbers' }).fill('0');
  await expect(page.locator('.abcjs-bar-number')).toHaveCount(0);
  await chip(page, 'Settings').tap();
  await page.getByRole('button', { name: 'Fit to the screen' }).tap();
  await expect(top).toHaveAccessibleName(/Bars 1 to [345]$/);

  await openSettings(page, 'View');
  await page.getByRole('slider', { name: 'Size of notes' }).fill('170');
  await expect(top).toHaveAccessibleName(/Bar 1$|Bars 1 to 2$/);
  await page.getByRole('slider', { name: 'Size of notes' }).fill('100');
  for (const name of ['Note names', 'German names', 'Piano keys']) await page.getByRole('switch', { name }).tap();
  await page.getByRole('radio', { name: 'Violin' }).tap();
  await page.getByRole('radio', { name: 'as printed' }).tap();
  await expect(top.locator('[data-tone-name]').first()).toHaveText(/^\P{L}*B\P{L}*$/u);
  await expect(top.locator('[data-string="2"]').first()).toHaveText('1');
  await expect(page.getByRole('region', { name: 'Notation' })).toContainText('Hymn');
  await expect(page.getByRole('img', { name: 'Piano keys from F2 to B4' })).toBeVisible();
  await page.getByRole('switch', { name: /One line/ }).tap();
  await page.getByRole('button', { name: 'About this score' }).click();
  await expect(page.getByRole('complementary')).toContainText('F-Dur');
  await expectAccessible(page);

  await setLoop(page, 39, 40);
  await expect(page.locator('[data-cursor]')).toBeInViewport();
  await openSettings(page, 'Rounds');
  for (const semitones of ['0', '1']) {
    await page.getByRole('button', { name: 'Add a round' }).tap();
    await page.getByRole('spinbutton', { name: 'Semitones' }).last().fill(semitones);
  }
  await page.getByRole('spinbutton', { name: 'Tempo' }).last().fill('20');
  await expect(page.getByRole('group', { name: 'Round 2' })).toContainText('0:01 to 0:13 · 6.0 sec a bar');
  await page.getByRole('spinbutton', { name: 'Times' }).last().fill('9');
  await expectAccessible(page);
  await playButton(page).tap();
  await expect(page.getByText(/^[2-9] of 10$/)).toBeVisible();
  await expect(page.locator('[data-midi="71"]')).toHaveAttribute('data-tone', 'sounding');
  await expect(systems(page).last().locator('[data-tone-name]').first()).toHaveText(/H/);
});

test('a full choir at its loudest does not clip', async ({ page, member }) => {
  const parts = ['e', 'c', 'G', 'E', 'C', 'G,', 'C,', 'C,,'].map(
    (note, i) => `V:${i + 1}\n${lines(`!fff!${`!accent!${note} `.repeat(4)}|`, 2)}`,
  );
  await page.addInitScript(tapSpeakers);
  await openTune(page, member, 'Tutti', `X:1\nM:4/4\nL:1/4\nK:C\n${parts.join('')}`);
  await setLoop(page, 1, 2);
  await setTempo(page, 250);
  await openSettings(page, 'Mixer');
  for (const fader of await page.getByRole('slider', { name: /^Volume of/ }).all()) await fader.fill('100');
  await expectAccessible(page);
  await openSettings(page, 'Sound');
  await page.getByRole('slider', { name: 'Volume' }).fill('100');
  await playButton(page).tap();
  await expect(page.getByRole('tablist'), 'Play makes room for the music').toBeHidden();
  await openSettings(page, 'Sound');

  for (const instrument of ['Piano', 'Choir']) {
    await page.getByRole('combobox', { name: 'Instrument' }).selectOption(instrument);
    const peaks: number[] = [];
    const loudPeaks = async (): Promise<number> => {
      peaks.push(peakOf(await hear(page), 0, 1));
      return peaks.filter((peak) => peak > 0.4).length;
    };
    await expect.poll(loudPeaks, { intervals: [60] }).toBeGreaterThan(10);
    console.log(
      `The loudest sample on the ${instrument.toLowerCase()} is ${Math.max(...peaks).toFixed(2)} of full scale.`,
    );
    expect(Math.max(...peaks), instrument).toBeLessThan(1);
  }
});
