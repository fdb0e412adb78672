// How soon a correction is on the screen. Run from e2e: playwright test -c bench editor
import type { Page } from '@playwright/test';
import { paths, sheetPath } from '@stavelight/shared/contract';
import { abcText, button, notation, selection } from '../correcting/editor-page';
import { expect, test } from '../fixtures/test';
import { pianoScore } from './piano-score';

const RUNS = 10;
const PAUSE_MS = 3000;

/** Presses a key, and measures from the key event until the frame with the changed notation has been painted. */
async function timeRedraw(page: Page, key: string): Promise<number> {
  await notation(page).evaluate((region) => {
    const redrawn = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error('Nothing was redrawn within 5 s.')), 5000);
      const watch = ({ timeStamp }: KeyboardEvent): void => {
        const observer = new MutationObserver((records) => {
          if (!records.some(({ addedNodes }) => [...addedNodes].some((node) => node instanceof SVGElement))) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(region, { childList: true, subtree: true });
      };
      addEventListener('keydown', watch, { once: true, capture: true });
    });
    Object.assign(globalThis, { redrawn });
  });
  await page.keyboard.press(key);
  return page.evaluate<number>('redrawn');
}

/** Gives a clock of the processor time that the page's thread has used. */
async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find((metric) => metric.name === 'ThreadTime')?.value ?? Number.NaN);
  };
}

/** What the page's thread does after the paint, while text and score catch up with each other. */
async function reportPause(page: Page, name: string, keys: string[]): Promise<void> {
  const workMs = await threadClock(page);
  const work: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await timeRedraw(page, keys[run % keys.length] as string);
    const before = await workMs();
    await page.waitForTimeout(PAUSE_MS);
    work.push((await workMs()) - before);
  }
  console.log(`${name}: processor time of the page's thread: ${summary(work)}`);
}

async function report(page: Page, name: string, keys: string[], pauseMs = 500): Promise<void> {
  const workMs = await threadClock(page);
  const [times, work] = [[] as number[], [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(pauseMs);
    const before = await workMs();
    times.push(await timeRedraw(page, keys[run % keys.length] as string));
    work.push((await workMs()) - before);
  }
  // Other programs stretch the first figure, but hardly the second, which also counts what follows the paint.
  console.log(`${name}: ${summary(times)}; processor time of the page's thread: ${summary(work)}`);
}

function summary(times: number[]): string {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[Math.floor(sorted.length / 2)]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}

for (const pages of [1, 20]) {
  test(`a piano score of ${pages} pages`, async ({ page, member }) => {
    const { id } = await member.api.importSheet({
      title: 'Study',
      files: [new File([pianoScore(pages)], 'study.abc')],
    });
    await page.goto(`${sheetPath(id, paths.editor)}&bar=${10 * pages}`);
    await expect(selection(page)).toContainText(`Bar ${10 * pages + 1}`);
    await report(page, 'Pitch', ['ArrowUp', 'ArrowDown']);
    await report(page, 'Length', ['8', '6']);
    await report(page, 'Adding and deleting a note', ['i', 'Delete']);

    await button(page, 'ABC').click();
    // Before the note, where the text can be read both with and without one more.
    await abcText(page)
      .locator('.abc-selected')
      .click({ position: { x: 1, y: 8 } });
    await report(page, 'Typing ABC', ['C', 'Backspace'], 100);
    await reportPause(page, 'The pause after typing', ['C', 'Backspace']);
    await notation(page).focus();
    await reportPause(page, 'The pause after pointing, with the text open', ['ArrowUp', 'ArrowDown']);
  });
}
