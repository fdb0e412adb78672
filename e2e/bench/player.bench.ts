// How soon a 20-page piano score is seen and heard. Run from e2e: playwright test -c bench player.bench
import { expect, test } from '../fixtures/test';
import { tapSpeakers } from '../playback/speakers';
import { openTune, playButton } from '../playback/viewer-page';
import { pianoScore } from './piano-score';

const RUNS = 5;

/** An init script. `firstSystem` is counted from the start of the page load, and `firstSound` from the click. */
function watchTimes(): void {
  const firstSystem = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[role="img"] .abcjs-note')) return;
      observer.disconnect();
      // The timer runs once the frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const firstSound = new Promise<number>((resolve) => {
    const { hear } = globalThis as unknown as { hear: () => { samples: Float32Array; rate: number } };
    addEventListener('click', ({ timeStamp }) => {
      const timer = setInterval(() => {
        const { samples, rate } = hear();
        const onset = samples.findIndex((value) => Math.abs(value) > 0.005);
        if (onset < 0) return;
        clearInterval(timer);
        resolve(performance.now() - (1000 * (samples.length - onset)) / rate - timeStamp);
      }, 5);
    });
  });
  Object.assign(globalThis, { firstSystem, firstSound });
}

function summary(times: number[]): string {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[Math.floor(sorted.length / 2)]} ms (${sorted.join(', ')})`;
}

test('a 20-page piano score', async ({ page, member }) => {
  await page.addInitScript(tapSpeakers);
  await page.addInitScript(watchTimes);
  await openTune(page, member, 'Study', pianoScore(20));
  await expect(page.getByText('400 bars')).toBeVisible();
  const times = { firstSystem: [] as number[], firstSound: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    times.firstSystem.push(await page.evaluate<number>('firstSystem'));
    await page.waitForLoadState('networkidle');
    await playButton(page).click();
    times.firstSound.push(await page.evaluate<number>('firstSound'));
  }
  console.log(`From the start of a page load to the first system: ${summary(times.firstSystem)}`);
  console.log(`From Play to sound, with the samples loaded: ${summary(times.firstSound)}`);
});
