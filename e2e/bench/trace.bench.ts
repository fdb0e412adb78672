// How soon the pitch trace follows the voice. Run from e2e: playwright test -c bench trace.bench
import type { Page } from '@playwright/test';
import { plugInMicrophone } from '../fixtures/microphone';
import { hz } from '../fixtures/singer';
import { expect, test } from '../fixtures/test';

const NOTES = [57, 60, 55, 62, 52, 59, 64, 57, 50, 60, 53, 58];
const ROUNDS = 5;

declare const fakeMicrophone: { oscillator: OscillatorNode };

/**
 * Steps the tone of `plugInMicrophone` through some notes. Gives, for each, the milliseconds until the first
 * animation frame in which the head of the trace stands on it.
 */
function traceDelays(page: Page, notes: number[]): Promise<number[]> {
  return page.evaluate(
    async (steps) => {
      const delays = [];
      for (const { midi, frequency } of steps) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        const start = performance.now();
        fakeMicrophone.oscillator.frequency.value = frequency;
        const shown = (): number => Number(document.querySelector<HTMLElement>('[data-midi]')?.dataset.midi);
        while (!(Math.abs(shown() - midi) < 0.3)) await new Promise(requestAnimationFrame);
        delays.push(Math.round(performance.now() - start));
      }
      return delays;
    },
    notes.map((midi) => ({ midi, frequency: hz(midi) })),
  );
}

test('a voice that leaps from note to note', async ({ page, context, member: _ }) => {
  await context.grantPermissions(['microphone']);
  await plugInMicrophone(page);
  await page.goto('/vocal-training?category=pitches&level=easy');
  await expect(page.getByRole('button', { name: 'Set your range' })).toBeVisible();
  // The first note starts from silence.
  const [, ...delays] = await traceDelays(page, Array.from({ length: ROUNDS }, () => NOTES).flat());
  delays.sort((a, b) => a - b);
  const at = (share: number): number | undefined => delays[Math.round(share * (delays.length - 1))];
  console.log(`The trace follows ${delays.length} steps: median ${at(0.5)} ms, from ${at(0)} to ${at(1)} ms`);
});
