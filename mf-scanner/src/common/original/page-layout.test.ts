import { expect, test } from 'vitest';
import { layOutPage, nearestScannedBar, scannedPages } from './page-layout';

/** Two lines of three bars. */
const UPRIGHT = [0.125, 0.5].flatMap((y) => [0.125, 0.375, 0.625].map((x) => ({ x, y, width: 0.25, height: 0.125 })));
const scoreOf = (boxes) => ({ bars: boxes.map((box) => (box ? { boxes: [{ page: 1, ...box }] } : {})) });

test.each([
  { name: 'upright', turns: 0, photograph: (box) => box },
  { name: 'upside down', turns: 2, photograph: (b) => ({ ...b, x: 1 - b.x - b.width, y: 1 - b.y - b.height }) },
  {
    name: 'on its left side',
    turns: 1,
    photograph: (b) => ({ x: b.y, y: 1 - b.x - b.width, width: b.height, height: b.width }),
  },
  {
    name: 'on its right side',
    turns: 3,
    photograph: (b) => ({ x: 1 - b.y - b.height, y: b.x, width: b.height, height: b.width }),
  },
])('a page photographed $name is shown upright', ({ turns, photograph }) => {
  expect(layOutPage(scoreOf(UPRIGHT.map(photograph)), 1)).toMatchObject({ turns, places: UPRIGHT, musicWidth: 0.75 });
});

test('a page with one bar to a line is left as it is', () => {
  expect(layOutPage(scoreOf([UPRIGHT[0], UPRIGHT[3]]), 1).turns).toBe(0);
});

test('an added bar is shown by its neighbour, and a score without places has no pages', () => {
  const score = scoreOf([undefined, UPRIGHT[0], undefined, UPRIGHT[1]]);
  expect([0, 1, 2, 3].map((bar) => nearestScannedBar(score, bar))).toEqual([1, 1, 1, 3]);
  expect([scannedPages(score), scannedPages(scoreOf([undefined]))]).toEqual([[1], []]);
});
