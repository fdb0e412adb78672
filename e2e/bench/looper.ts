/**
 * Times the looper in the built app, from choosing a file until its waveform shows and it can be played.
 *
 *   tsx bench/looper.ts FILE
 */
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { AppServer } from '../fixtures/app-server';
import config from '../playwright.config';

const RUNS = 3;

const [file] = process.argv.slice(2);
if (!file) throw new Error('Name an audio file.');

const app = new AppServer('');
const browser = await chromium.launch(config.use?.launchOptions);
try {
  await app.restart();
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.goto(`${app.origin}/tools-audio`);
    await page.getByRole('button', { name: 'Choose files' }).waitFor();
    const from = performance.now();
    await page.locator('input[type=file]').setInputFiles(resolve(process.env.INIT_CWD ?? '', file));
    await page.waitForFunction(() => document.querySelector('[role=slider]') !== null);
    const readyMs = performance.now() - from;
    const length = await page.getByRole('slider', { name: 'Position' }).getAttribute('aria-valuetext');
    const rate = await page.evaluate('new AudioContext().sampleRate');
    console.log(`${length} at ${String(rate)} Hz: ready after ${Math.round(readyMs)} ms`);
    await page.close();
  }
} finally {
  await browser.close();
  await app.dispose();
}
