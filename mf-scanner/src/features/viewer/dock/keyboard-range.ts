const [C3, C7] = [48, 96];
const FEWEST_KEYS = 24;

/** From the C or F below the lowest note to the E or B above the highest, so that no group of black keys is cut. */
export function keyboardRange(midis: readonly number[]): { low: number; high: number } {
  if (midis.length === 0) return { low: C3, high: C7 };
  const down = (midi: number): number => ([0, 5].includes(midi % 12) || midi <= 0 ? midi : down(midi - 1));
  const up = (midi: number): number => ([4, 11].includes(midi % 12) ? midi : up(midi + 1));
  let [low, high] = [down(midis.reduce((a, b) => Math.min(a, b))), up(midis.reduce((a, b) => Math.max(a, b)))];
  for (let turn = 0; high - low + 1 < FEWEST_KEYS; turn++) {
    if (turn % 2 === 0) low = down(low - 1);
    else high = up(high + 1);
  }
  return { low, high };
}
