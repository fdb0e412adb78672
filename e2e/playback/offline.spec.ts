import type { Page } from '@playwright/test';
import { INSTRUMENTS } from '@stavelight/shared/theory';
import { expect, test } from '../fixtures/test';
import { findOnsets, findPitches, peakOf, type Recording, readWav } from './listen';
import { exportAs, openTune, setTempo, setTransposition } from './viewer-page';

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

async function render(page: Page): Promise<Recording> {
  return readWav(await (await exportAs(page, /^WAV/)).path());
}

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
  expectTune(await render(page), 100, 0);

  await setTempo(page, 57);
  await setTransposition(page, -4);
  expectTune(await render(page), 57, -4);
});

test('every instrument plays in tune, and a held one lasts beyond its sample', async ({ page, member }) => {
  await openTune(page, member, 'Long note', 'X:1\nM:4/4\nL:1/4\nQ:1/4=40\nK:C\n^C4 | z |]\n');
  for (const { id, sustains } of INSTRUMENTS) {
    await page.getByRole('combobox', { name: 'Instrument' }).selectOption(id);
    const recording = await render(page);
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
