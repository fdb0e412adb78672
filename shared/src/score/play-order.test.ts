import { expect, test } from 'vitest';
import { playOrder } from './play-order';
import { randomScore } from './testing/random-score';

const open = { repeatStart: true };
const close = { repeatEnd: true };
const ending = (...numbers) => ({ ending: numbers });

test.each([
  ['a repeat', [{}, open, close, {}], '0 1 2 1 2 3'],
  ['a repeat from the start', [{}, close, {}], '0 1 0 1 2'],
  ['two repeats with no opening signs', [close, {}, close], '0 0 1 2 1 2'],
  ['three times', [{ ...close, repeatTimes: 3 }, {}], '0 0 0 1'],
  ['a repeat that never closes', [{}, open, {}], '0 1 2'],
  ['two endings', [open, ending(1), { ...ending(1), ...close }, ending(2), {}], '0 1 2 0 3 4'],
  ['an ending for two passes', [{}, { ...ending(1, 2), ...close }, ending(3)], '0 1 0 1 0 2'],
  ['three endings', [{}, { ...ending(1), ...close }, { ...ending(2), ...close }, ending(3)], '0 1 0 2 0 3'],
  ['a first ending alone', [{}, { ...ending(1), ...close }, {}], '0 1 0 2'],
  ['a second ending alone', [{}, close, ending(2), {}], '0 1 0 1 2 3'],
  ['endings whose repeat sign was missed', [{}, ending(1), ending(2)], '0 1 2'],
  ['a repeat after endings', [{}, { ...ending(1), ...close }, ending(2), open, close], '0 1 0 2 3 4 3 4'],
  ['D.C. al Fine, without repeats', [close, { fine: true }, { jump: 'da-capo' }], '0 0 1 2 0 1'],
  ['D.C. through the last ending', [{}, { ...ending(1), ...close }, ending(2), { jump: 'da-capo' }], '0 1 0 2 3 0 2 3'],
  ['D.C. after a repeated trio', [{ fine: true }, open, { ...close, jump: 'da-capo' }], '0 1 2 1 2 0'],
  ['D.S. al Coda', [{}, { segno: true }, { toCoda: true }, { jump: 'dal-segno' }, { coda: true }], '0 1 2 3 1 2 4'],
  ['a repeat inside the coda', [{ toCoda: true }, { jump: 'da-capo' }, { coda: true, ...open, ...close }], '0 1 0 2 2'],
  ['D.S. with no segno', [{}, { jump: 'dal-segno' }, {}], '0 1 2'],
])('%s', (_, bars, order) => {
  expect(playOrder(bars).join(' ')).toBe(order);
});

test('however repeats and endings are misread, the piece ends and every bar is heard', () => {
  for (let seed = 0; seed < 300; seed++) {
    const bars = randomScore(seed, true).bars;
    expect(playOrder(bars).length).toBeLessThan(20 * bars.length);
    const withoutJumps = bars.map(({ jump, ...bar }) => bar);
    expect(new Set(playOrder(withoutJumps)).size, `seed ${seed}`).toBe(bars.length);
  }
});
