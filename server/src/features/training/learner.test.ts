import { expect, test } from 'vitest';
import { DAY_MS } from '../../platform/clock';
import { dueForReview, findWeakSpots, suggestLevel } from './learner';

const day = (number) => new Date(Date.UTC(2026, 0, 1) + number * DAY_MS);
const fifths = (number, ...given) => ({
  completedAt: day(number),
  answers: given.map((answer) => ({ category: 'intervals', item: 'P5', answer, is_correct: answer === 'P5' })),
});
const isDue = (tests, number) => dueForReview(findWeakSpots(tests), day(number)).length > 0;

test('a miss is due at once, then after 1, 3, 7 and 21 days, and then is learnt', () => {
  const tests = [fifths(0, 'P4', 'P5')];
  const dueOn = [];
  for (let number = 0; number < 100; number++) {
    if (isDue(tests, number)) dueOn.push(number);
    tests.push(fifths(number, 'P5'));
  }
  expect([dueOn, findWeakSpots(tests)]).toEqual([[0, 1, 4, 11, 32], []]);
});

test('another miss starts the waits again, and the commonest mistake comes first', () => {
  const tests = [fifths(0, 'P8'), fifths(0, 'P5'), fifths(1, 'P5'), fifths(2, 'P4', 'P4')];
  expect(dueForReview(findWeakSpots(tests), day(2))).toEqual([
    { category: 'intervals', item: 'P5', mistaken_for: ['P4', 'P8'] },
  ]);
  expect(findWeakSpots(tests)[0]).toMatchObject({ asked: 5, missed: 3 });
});

test.each([
  ['', 'medium'],
  ['easy 100', 'easy'],
  ['easy 90, easy 100', 'medium'],
  ['easy 90, easy 80', 'easy'],
  ['medium 90, easy 100', 'medium'],
  ['hard 40, hard 30', 'medium'],
  ['hard 40, hard 50', 'hard'],
  ['easy 0, easy 0', 'easy'],
  ['expert 100, expert 100', 'expert'],
])('after "%s", latest first, the level is %s', (history, level) => {
  const tests = [...history.matchAll(/(\w+) (\d+)/g)].map((match) => ({ level: match[1], score: Number(match[2]) }));
  expect(suggestLevel(tests, 'medium')).toBe(level);
});
