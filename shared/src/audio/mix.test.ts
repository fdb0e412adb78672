import { expect, test } from 'vitest';
import { readAbc } from '../abc-reader';
import { toTimeline } from '../score';
import { PIANO } from '../theory';
import { mixLines, planChannels } from './mix';

// Two voices on one staff, ending in unison, over a second part.
const timeline = toTimeline(readAbc('X:1\nL:1/4\nV:1\nV:2\nK:C\nV:1\n"C"[EG] [FA] G2 |\nV:2\nC4 |\n').score);
const [upper, lower, bass] = timeline.lines.map(({ id }) => id);
const gains = (settings) =>
  [...mixLines(timeline.lines, { instrument: PIANO, ...settings }).values()].map(({ gain }) => gain);

test.each([
  ['a muted voice is silent', { mix: { [lower]: { muted: true } } }, [1, 0, 1]],
  ['a muted part silences its voices', { mix: { p0: { muted: true }, [lower]: { solo: true } } }, [0, 0, 0]],
  ['solos add up', { mix: { [upper]: { solo: true }, p1: { solo: true } } }, [1, 0, 1]],
  ['a solo silences the chords too', { accompaniment: true, mix: { [bass]: { solo: true } } }, [0, 0, 1, 0]],
  ['the solo of a line that is gone silences nothing', { mix: { chords: { solo: true } }, focus: 'p9' }, [1, 1, 1]],
  ['volumes of part and voice multiply', { mix: { p0: { volume: 25 }, [upper]: { volume: 100 } } }, [0.5, 0.25, 1]],
])('%s', (_, settings, expected) => {
  expect(gains(settings)).toEqual(expected);
});

test('a unison is struck once for each instrument, and goes on when one of its voices is muted', () => {
  const unison = (mix) =>
    planChannels(timeline, { instrument: PIANO, mix })
      .filter(({ lines }) => lines === `${upper} ${lower}`)
      .map(({ instrument, gain }) => [instrument.id, gain]);
  expect(unison({ [upper]: { muted: true } })).toEqual([['piano', 1]]);
  expect(unison({ [upper]: { muted: true, instrument: 'flute' } })).toEqual([
    ['flute', 0],
    ['piano', 1],
  ]);
});
