import { expect, test } from 'vitest';
import { noteName, spellMidi } from '../theory';
import { accompany } from './accompaniment';
import { buildScore, note, rest } from './testing/build-score';
import { toTimeline } from './timeline';

test.each([
  ['C', 'C: C E G'],
  ['Bb/D', 'D: A# D F'],
  ['F#m7b5', 'F#: A C E F#'],
  ['Cø', 'C: A# C D# F#'],
  ['CM7', 'C: B C E G'],
  ['CΔ', 'C: B C E G'],
  ['Cmaj7', 'C: B C E G'],
  ['Cmaj', 'C: C E G'],
  ['Cmin', 'C: C D# G'],
  ['Cm(maj7)', 'C: B C D# G'],
  ['C°7', 'C: A C D# F#'],
  ['C+', 'C: C E G#'],
  ['Csus', 'C: C F G'],
  ['Csus2', 'C: C D G'],
  ['C7sus', 'C: A# C F G'],
  ['C13', 'C: A# C E G'],
  ['Cm11', 'C: A# C D# G'],
  ['C5', 'C: C G'],
])('%s is played as %s', (chordSymbol, expected) => {
  const [{ notes }] = toTimeline(buildScore([[rest(1, { chordSymbol })]])).chords;
  const [bass, ...upper] = notes.map((midi) => noteName(spellMidi(midi, 'sharp')));
  expect(`${bass}: ${upper.sort().join(' ')}`).toBe(expected);
});

test('a chord is struck again on the strong beats until the next, or until N.C.', () => {
  const bars = [
    [note('E4', 4), note('E4', 2, { dots: 1, chordSymbol: 'C' })],
    [
      note('D4', 2, { chordSymbol: 'rit' }),
      note('D4', 4, { chordSymbol: 'G' }),
      note('D4', 4, { chordSymbol: 'N.C.' }),
    ],
  ];
  const bass = accompany(toTimeline(buildScore(bars))).filter(({ midi }) => midi < 53);
  expect(bass.map(({ midi, startSeconds, durationSeconds }) => [midi, startSeconds, durationSeconds])).toEqual([
    [48, 0.5, 0.5],
    [48, 1, 1],
    [48, 2, 1],
    [43, 3, 0.5],
  ]);
});
