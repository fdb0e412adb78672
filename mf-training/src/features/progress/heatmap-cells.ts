export interface HeatmapCell {
  date: string;
  /** 0 without training, else 1 to 5. */
  shade: number;
}

/** The least value for each shade. */
export const SCORE_THRESHOLDS = [0, 50, 75, 90, 100];
export const MINUTE_THRESHOLDS = [0.1, 20, 30, 40, 60];

const DAY_MS = 86_400_000;
const WEEKS = 52;

/** From the Monday 52 weeks ago to today. After a flight west, the last day with training may be a little later. */
export function heatmapCells(today: string, values: Map<string, number>, thresholds: number[]): HeatmapCell[] {
  const weekday = (new Date(today).getUTCDay() + 6) % 7;
  const firstMs = Date.parse(today) - (7 * WEEKS + weekday) * DAY_MS;
  const lastMs = Math.max(...[today, ...values.keys()].map(Date.parse));
  return Array.from({ length: (lastMs - firstMs) / DAY_MS + 1 }, (_, index) => {
    const date = new Date(firstMs + index * DAY_MS).toISOString().slice(0, 10);
    const value = values.get(date) ?? -1;
    return { date, shade: thresholds.filter((least) => value >= least).length };
  });
}
