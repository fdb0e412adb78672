import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { paths, sheetPath } from '@stavelight/shared/contract';
import { chooseFiles, SCAN_TIME } from '../fixtures/pages';
import { expect } from '../fixtures/test';
import { download } from '../playback/viewer-page';
import { Film } from './film';
import { dataUrl, drawPoster } from './poster';
import { shoot } from './shoot';
import { PICTURES, ROOT, test } from './studio';

const PHOTO = join(ROOT, 'e2e/fixtures/choir/IMG_2041.jpg');
const PLAYING_SECONDS = 12;

test('the demo: a photo is scanned and played', async ({ page, member: _, language, say, button }, testInfo) => {
  const film = new Film(page, testInfo.outputPath('frames'));
  const rest = (ms = 900): Promise<void> => page.waitForTimeout(ms);
  const tap = (target: Locator, seconds = 1.5): Promise<void> =>
    film.take(() => target.tap().then(() => rest()), seconds);
  const chip = page
    .getByRole('region', { name: say('scanner:viewer.player') })
    .getByRole('button', { name: say('scanner:viewer.chips.part') });
  const soundPath = testInfo.outputPath('sound.wav');

  await page.goto(paths.scanner);
  await expect(button('scanner:library.empty.action')).toBeVisible();
  await film.start();
  await film.take(rest, 1);
  await tap(button('scanner:library.empty.action'), 2);
  await tap(button('scanner:upload.tips.ready'));
  await film.take(() => chooseFiles(button('scanner:upload.files.camera'), PHOTO).then(() => rest(1500)), 1.5);
  await tap(button('scanner:upload.continue'), 2.5);
  await film.take(async () => {
    await button('scanner:upload.submit').tap();
    await expect(page.getByRole('heading', { name: 'Now the Day Is Over' })).toBeVisible(SCAN_TIME);
  }, 3.5);
  // Off camera, the message that the scan is done goes away.
  await rest(6000);
  await film.take(rest, 1.5);
  await tap(chip);
  await tap(page.getByRole('radio', { name: /^Soprano?$/ }));
  await tap(chip, 1);
  await shoot(page, language, 'scanner');

  // The export is what the player sounds, without the gaps that a busy machine would put into a recording.
  await button('scanner:viewer.export.label').tap();
  await (await download(page, page.getByRole('menuitem', { name: say('scanner:viewer.export.wav') }))).saveAs(
    soundPath,
  );
  await rest(1500);
  let time = 0;
  await film.take(async () => {
    const firstNote = page.waitForFunction(() => document.querySelector('[data-sounding]') && Date.now() / 1000);
    await button('scanner:viewer.play').tap();
    time = Number(await (await firstNote).jsonValue());
    await rest(1000 * PLAYING_SECONDS);
  });
  await film.save(join(PICTURES, language, 'demo.mp4'), { path: soundPath, time });
});

test.describe('on a wide screen', () => {
  test.use({ viewport: { width: 1000, height: 760 }, isMobile: false, hasTouch: false });

  test('the README’s picture', async ({ page, browser, member, language, button }) => {
    test.skip(language !== 'en', 'The README is in English.');
    const files = [new File([readFileSync(PHOTO)], 'photo.jpg')];
    const { id } = await member.api.uploadSheet({ title: 'Now the Day Is Over', files });
    await expect.poll(async () => (await member.api.getSheet(id)).state, SCAN_TIME).toBe('Completed');
    await page.goto(sheetPath(id));
    await button('scanner:viewer.play').click();
    await expect(page.locator('[data-sounding]').first()).toBeVisible();
    await page.waitForTimeout(2600);

    const html = `<style>
      body { display: flex; align-items: center; justify-content: center; gap: 20px }
      img { border-radius: 14px; box-shadow: var(--shadow-lg) }
    </style>
    <img src="${dataUrl('image/jpeg', PHOTO)}" height="440" style="rotate: -3deg">
    <svg width="64" viewBox="0 0 24 24" fill="none" stroke="#f23381" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"><path d="M4 12h16m-7-7 7 7-7 7"/></svg>
    <img src="${dataUrl('image/png', await page.screenshot())}" height="520">`;
    const poster = await drawPoster(browser, { width: 1200, height: 600 }, html);
    await poster.resize(1800).webp({ quality: 84 }).toFile(join(ROOT, 'docs/photo-to-score.webp'));
  });
});
