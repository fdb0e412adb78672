import { expect, test } from 'vitest';
import { heatmapCells, MINUTE_THRESHOLDS, SCORE_THRESHOLDS } from './heatmap-cells';

test('a year of cells starts on a Monday and has each date once, through both clock changes', () => {
  const dates = heatmapCells('2026-12-25', new Map(), SCORE_THRESHOLDS).map(({ date }) => date);
  expect([dates[0], dates.at(-1), dates.length, new Set(dates).size]).toEqual(['2025-12-22', '2026-12-25', 369, 369]);
});

test.each([
  [SCORE_THRESHOLDS, [0, 49, 50, 75, 90, 100], [1, 1, 2, 3, 4, 5]],
  [MINUTE_THRESHOLDS, [0, 0.1, 20, 30, 59, 60], [0, 1, 2, 3, 4, 5]],
])('shades follow the thresholds %j', (thresholds, values, shades) => {
  const shadeOf = (value) => heatmapCells('2026-12-25', new Map([['2026-12-25', value]]), thresholds).at(-1).shade;
  expect(values.map(shadeOf)).toEqual(shades);
});

test('a day that is still tomorrow here, after a flight west, is shown', () => {
  expect(heatmapCells('2026-12-25', new Map([['2026-12-26', 80]]), SCORE_THRESHOLDS).at(-1)).toEqual({
    date: '2026-12-26',
    shade: 3,
  });
});
