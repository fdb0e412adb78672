import { INSTRUMENTS } from '@stavelight/shared/theory';
import { expect, test } from '../fixtures/test';
import { findOnsets, findPitches, peakOf, type Recording, strengthOf } from './listen';
import { openPanel, openSettings, openTune, renderWav, setLoop, setTempo, setTransposition } from './viewer-page';

// Notes are short, so that each starts from near silence and can be found without knowing the score.
const TUNE = `X:1
M:2/4
L:1/8
Q:1/4=100
K:D
.A2 |: .F2 .=c2 |1 (3.d2 .e2 .f2 :|2 z2 [DFA]2- | [DFA] z .G2 |]
`;
/** The beat on which each note or chord starts, and its MIDI numbers. */
const HEARD: [number, number[]][] = [
  [0, [69]],
  [1, [66]],
  [2, [72]],
  [3, [74]],
  [3 + 2 / 3, [76]],
  [3 + 4 / 3, [78]],
  [5, [66]],
  [6, [72]],
  [8, [62, 66, 69]],
  [10, [67]],
];
const TOLERANCE_SECONDS = 0.005;

function expectTune(recording: Recording, bpm: number, semitones: number): void {
  const onsets = findOnsets(recording);
  expect(onsets.map((onset) => findPitches(recording, onset, 0.18))).toEqual(
    HEARD.map(([, notes]) => notes.map((midi) => midi + semitones)),
  );
  const errors = HEARD.map(([beat], i) => Math.abs((onsets[i] ?? 0) - (beat * 60) / bpm));
  expect(Math.max(...errors)).toBeLessThan(TOLERANCE_SECONDS);
  expect(peakOf(recording, 0, 60)).toBeLessThan(0.95);
}

test('playback has the right pitches at the right times, also slowed and transposed', async ({ page, member }) => {
  await openTune(page, member, 'Known tune', TUNE);
  expectTune(await renderWav(page), 100, 0);

  await setTempo(page, 57);
  await setTransposition(page, -4);
  expectTune(await renderWav(page), 57, -4);

  const otherBank = page.waitForRequest(/\/sounds\/musescore\/piano\//);
  await page.getByRole('combobox', { name: 'Sound bank' }).selectOption('MuseScore General');
  await otherBank;
  expect(findOnsets(await renderWav(page))).toHaveLength(HEARD.length);
});

test('every instrument plays in tune, and a held one lasts beyond its sample', async ({ page, member }) => {
  await openTune(page, member, 'Long note', 'X:1\nM:4/4\nL:1/4\nQ:1/4=40\nK:C\n^C4 | z |]\n');
  await openSettings(page, 'Sound');
  for (const { id, sustains } of INSTRUMENTS) {
    await page.getByRole('combobox', { name: 'Instrument' }).selectOption(id);
    const recording = await renderWav(page);
    // An instrument may have tones of its own, or a fundamental weaker than its octave or twelfth.
    // A drum's overtones are not harmonic: the timpani's strongest lies a fifth up.
    const expected = id === 'timpani' ? [61, 68] : [49, 61, 73, 80];
    const harmonics = findPitches(recording, 0.05, 0.4).filter((midi) => expected.includes(midi));
    expect.soft(harmonics, id).not.toEqual([]);
    const quietest = Math.min(...Array.from({ length: 18 }, (_, i) => peakOf(recording, 1.5 + i / 4, 0.25)));
    if (sustains) expect.soft(quietest, `${id} while held`).toBeGreaterThan(0.15);
    expect.soft(peakOf(recording, 6.4, 1), `${id} in the rest`).toBe(0);
  }
});

test('after five minutes every onset is still within 5 ms', async ({ page, member }) => {
  const [bars, bpm] = [124, 97];
  const line = '(3.A2 .c2 z2 .e2 z2 | '.repeat(4);
  await openTune(page, member, 'Long piece', `X:1\nM:4/4\nL:1/8\nQ:1/4=${bpm}\nK:C\n${`${line}\n`.repeat(bars / 4)}`);
  const onsets = findOnsets(await renderWav(page));
  const due = Array.from({ length: bars }, (_, bar) =>
    [0, 2 / 3, 2].map((beat) => ((4 * bar + beat) * 60) / bpm),
  ).flat();
  expect([onsets.length, (due.at(-1) ?? 0) > 300]).toEqual([due.length, true]);
  const worst = Math.max(...due.map((seconds, i) => Math.abs((onsets[i] ?? 0) - seconds)));
  console.log(`The worst of ${due.length} onsets is off by ${(1000 * worst).toFixed(1)} ms.`);
  expect(worst).toBeLessThan(TOLERANCE_SECONDS);
});

test('a loop sounds like the same bar written out three times, so its seam has no gap', async ({ page, member }) => {
  await openTune(page, member, 'Seam', 'X:1\nM:2/4\nL:1/4\nQ:1/4=97\nK:C\n[r:program 19] C E | C E | C E |]\n');
  const writtenOut = await renderWav(page);
  await setLoop(page, 2, 2);
  await openSettings(page, 'Rounds');
  await page.getByRole('button', { name: 'Add a round' }).click();
  await page.getByRole('spinbutton', { name: 'Times' }).fill('3');
  const looped = await renderWav(page);

  expect(Math.abs(looped.samples.length - writtenOut.samples.length)).toBeLessThanOrEqual(1);
  const difference = writtenOut.samples.map((value, i) => value - (looped.samples[i] ?? 0));
  expect(peakOf({ ...looped, samples: difference }, 0, 4)).toBeLessThan(0.001);
  const aroundSeam = Array.from({ length: 20 }, (_, i) => peakOf(looped, 120 / 97 - 0.1 + i / 100, 0.01));
  expect(Math.min(...aroundSeam)).toBeGreaterThan(0.05);
});

test('the WAV follows the mix of a hymn that is printed in two-note chords', async ({ page, member }) => {
  // After a chord of all four, the alto has a bar to herself.
  const hymn = `X:1\nM:2/4\nL:1/4\nQ:1/4=60\n%%score (1 2) 3\nV:1\nV:2\nV:3 bass\nK:C
V:1\n"Dm"[FB] z | z2 |]\nw: Ah\nV:2\nx2 | E z |]\nV:3\n[^G,,^C,] z | z2 |]\n`;
  const [soprano, alto, tenor, bass] = [71, 65, 49, 44];
  const level = (recording: Recording, midi: number): number => strengthOf(recording, midi, 0.05, 0.8);
  const lead = (recording: Recording): number => 20 * Math.log10(level(recording, alto) / level(recording, soprano));
  await openTune(page, member, 'Hymn', hymn);
  await openSettings(page, 'Mixer');
  for (const name of ['Tenor', 'Bass']) await page.getByRole('button', { name: `Mute ${name}`, exact: true }).click();
  const even = await renderWav(page);
  expect(findPitches(even, 0.05, 0.8)).toEqual([alto, soprano]);

  await openPanel(page, 'My part');
  await page.getByRole('radio', { name: 'Alto', exact: true }).click();
  expect(lead(await renderWav(page)) - lead(even)).toBeCloseTo(13, 0);

  await page.getByRole('radio', { name: 'Not at all' }).click();
  const withoutAlto = await renderWav(page);
  expect(findPitches(withoutAlto, 0.05, 0.8)).toEqual([soprano]);
  expect([peakOf(even, 2, 1) > 0.1, peakOf(withoutAlto, 1.5, 3)]).toEqual([true, 0]);

  await openSettings(page, 'Mixer');
  await page.getByRole('button', { name: 'Reset the mixer' }).click();
  await page.getByRole('button', { name: 'Solo Tenor, Bass' }).click();
  expect(findPitches(await renderWav(page), 0.05, 0.8)).toEqual([bass, tenor]);

  await openSettings(page, 'Sound');
  await page.getByRole('switch', { name: 'Play the chord symbols' }).click();
  await openSettings(page, 'Mixer');
  await page.getByRole('button', { name: 'Solo Chord symbols' }).click();
  expect(findPitches(await renderWav(page), 2.05, 0.8), 'D minor goes on in the second bar').toContain(50);
});
