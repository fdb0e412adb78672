import { join } from 'node:path';
import { build } from 'esbuild';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import type { Recording } from '../playback/listen';
import { tapSpeakers } from './speakers';

const ENGINE = join(import.meta.dirname, '../../shared/src/audio/metronome/metronome.ts');

/** Between clicks there is digital silence, so a click is the first sample after some. */
function clickTimes({ samples, rate }: Recording): number[] {
  const times: number[] = [];
  let lastLoud = 0;
  samples.forEach((sample, i) => {
    if (Math.abs(sample) < 0.005) return;
    if (i - lastLoud > 0.01 * rate) times.push(i / rate);
    lastLoud = i;
  });
  return times;
}

test('ten minutes at 20, 120 and 250 BPM have every click within 1 ms', async ({ page }) => {
  const bundle = await build({ entryPoints: [ENGINE], bundle: true, write: false, globalName: 'engine' });
  await page.evaluate(`${bundle.outputFiles[0].text}; void (window.engine = engine)`);

  for (const bpm of [20, 120, 250]) {
    const times = await page.evaluate(async (tempo) => {
      const [seconds, rate] = [600, 22_050];
      const context = new OfflineAudioContext(1, seconds * rate, rate);
      // The rendering pauses every second for the scheduler, as if its timer had fired.
      const ticker = (onTick) => {
        for (let time = 1; time < seconds; time++)
          void context
            .suspend(time)
            .then(onTick)
            .then(() => context.resume());
        return () => undefined;
      };
      const settings = { bpm: tempo, accents: ['accent', 'beat', 'beat'] };
      const metronome = new window.engine.Metronome(context.destination, settings, { startTime: 0, ticker });
      const samples = (await context.startRendering()).getChannelData(0);
      metronome.dispose();
      const found = [];
      for (let i = 0, lastLoud = -rate; i < samples.length; i++) {
        if (Math.abs(samples[i]) < 0.005) continue;
        if (i - lastLoud > 0.01 * rate) found.push(i / rate);
        lastLoud = i;
      }
      return found;
    }, bpm);

    const worstMs = 1000 * Math.max(...times.map((time, beat) => Math.abs(time - (60 * beat) / bpm)));
    console.log(`${bpm} BPM: ${times.length} clicks, the worst ${worstMs.toFixed(3)} ms off`);
    expect(times).toHaveLength(10 * bpm);
    expect(worstMs).toBeLessThan(1);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pulse holds through a busy page, stopped timers and changes, offline', async ({
    page,
    context,
    expectedErrors,
  }) => {
    const speakers = await tapSpeakers(page);
    await page.goto('/tools');
    await page.getByRole('link', { name: /Metronome/ }).click();
    const tempo = page.getByRole('textbox', { name: 'Beats per minute' });
    await expect(tempo).toHaveValue('120');
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await context.setOffline(true);
    await tempo.fill('240');
    await tempo.press('Enter');

    // A tab in the background may get no timers at all.
    await page.evaluate(() => Object.assign(window, { setInterval: () => 0 }));
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByText(/4\/4 · Bar \d/)).toBeVisible();
    await expect(page.getByRole('button', { name: /^Beat/ }).and(page.locator('[aria-current=true]'))).toHaveCount(1);
    for (let stall = 0; stall < 3; stall++) {
      await page.evaluate(() => {
        for (const end = performance.now() + 200; performance.now() < end; );
      });
      await speakers.listen(0.6);
    }
    await page.getByRole('radio', { name: '3/4' }).check();
    await speakers.listen(0.5);
    await tempo.fill('200');
    await tempo.press('Enter');
    await speakers.listen(0.9);
    await page.getByRole('radio', { name: '2', exact: true }).check();
    await speakers.listen(0.9);
    await page.getByRole('button', { name: 'Stop' }).click();

    const times = clickTimes(await speakers.all());
    const gapsMs = times.slice(1).map((time, i) => Math.round(1000 * (time - times[i])));
    expect(gapsMs.filter((gap, i) => gap !== gapsMs[i - 1])).toEqual([250, 300, 150]);
    expect(gapsMs.filter((gap) => gap === 250).length).toBeGreaterThan(8);
    await speakers.listen(0.2);
    expect(clickTimes(await speakers.listen(0.4))).toEqual([]);
  });
});

test('taps set the tempo, and a preset brings everything back', async ({ page }) => {
  await page.goto('/tools-metronome');
  const tempo = page.getByRole('textbox', { name: 'Beats per minute' });
  await page.getByRole('radio', { name: '6/8' }).check();
  await expect(page.getByRole('button', { name: /^Beat/ })).toHaveCount(2);
  await expect(page.getByRole('radio', { name: '3', exact: true })).toBeChecked();
  await page.getByRole('button', { name: 'Beat 2: plain' }).click();

  // The space bar taps, although the button that was clicked last has the focus.
  for (const value of [10_000, 10_700, 11_500]) {
    await page.evaluate((value) => {
      Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value, configurable: true });
    }, value);
    await page.keyboard.press('Space');
  }
  await expect(tempo).toHaveValue('80');

  await page.getByRole('switch', { name: /Speed up/ }).check();
  await page.getByRole('switch', { name: /Silent bars/ }).check();
  await page.getByRole('textbox', { name: 'Save these settings as' }).fill('Jig <b>');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: '2/2' }).check();
  await tempo.fill('999');
  await tempo.press('Enter');

  await page.reload();
  await expect(tempo).toHaveValue('250');
  await page.getByRole('button', { name: 'Delete Jig <b>' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: /^Jig <b> 80 bpm · 6\/8/ }).click();
  await expect(tempo).toHaveValue('80');
  await expect(page.getByRole('button', { name: 'Beat 2: light accent' })).toBeVisible();
});
