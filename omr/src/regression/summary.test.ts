import { expect, test } from 'vitest';
import { tune } from './engrave';
import { summarise } from './summary';

// The other tests compare two summaries, and would pass on anything that both left out.
test('a summary holds every pitch, time and sign of the music', () => {
  const music = tune(
    'M:C|; K:G clef=treble-8',
    '|: !segno! !p!{A}.F2 [GB]2- [GB]2 Hz2 |1 [K:F] (3B2c2d2 [K:clef=bass] [r:8vb] C,,4 :|',
  );
  expect(summarise(music)).toEqual({
    bars: ['bar 1: 1/1 in 2/2 cut |: segno', 'bar 2: 1/1 in 2/2 cut :| ending 1'],
    parts: [
      {
        signatures: ['bar 1: G2(-1 octave) key 1; bar 2: key -1 F4 at 1/2'],
        notes: [
          'bar 1: 0/1 F#3 for 1/4 after A3 staccato p, 1/4 B3 for 1/4 tied, 1/4 G3 for 1/4 tied, ' +
            '1/2 B3 for 1/4, 1/2 G3 for 1/4, 3/4 rest fermata',
          'bar 2: 0/1 Bb3 for 1/6, 1/6 C4 for 1/6, 1/3 D4 for 1/6, 1/2 C2 for 1/2',
        ],
      },
    ],
  });
});
