import type { Random } from './random';

/** Something the learner has missed, and that is due to be asked again. The most often missed comes first. */
export interface ReviewItem {
  category: string;
  item: string;
  /** What they took it for, the commonest first. */
  mistaken_for: string[];
}

interface Plan {
  /** All that may be asked. */
  items: readonly string[];
  /** Those of `items` that the level adds. They fill half of the test, if there are enough of them. */
  fresh: readonly string[];
  due: readonly string[];
  count: number;
}

/** With `REPEAT_WEIGHT`, this brings a due item about twice as often as it would come otherwise. */
const DUE_WEIGHT = 4;
/** Each time an item is asked, it becomes less likely, so that a test covers its ground. */
const REPEAT_WEIGHT = 0.4;
/** The share of a test that is reserved for due items. */
const REVIEW_SHARE = 0.3;

/** Chooses what each question of a test asks. */
export function planItems(random: Random, { items, fresh, due, count }: Plan): string[] {
  const newer = items.filter((item) => fresh.includes(item));
  const older = items.filter((item) => !fresh.includes(item));
  const newCount = shareOfNew(newer.length, older.length, count);
  const reserved = due.filter((item) => items.includes(item)).slice(0, Math.ceil(REVIEW_SHARE * count));

  const fill = (pool: string[], size: number): string[] => {
    const chosen = reserved.filter((item) => pool.includes(item)).slice(0, size);
    const weightOf = (item: string): number =>
      (due.includes(item) ? DUE_WEIGHT : 1) * REPEAT_WEIGHT ** chosen.filter((other) => other === item).length;
    while (chosen.length < size) chosen.push(random.pickWeighted(pool, weightOf));
    return chosen;
  };
  return random.shuffle([...fill(newer, newCount), ...fill(older, count - newCount)]);
}

function shareOfNew(newItems: number, oldItems: number, count: number): number {
  if (oldItems === 0) return count;
  const half = Math.ceil(count / 2);
  // Among many, one new item in half of the questions could be answered by always guessing it.
  return newItems > 0 && oldItems === 1 ? half : Math.min(half, 2 * newItems);
}

export function dueItems(review: readonly ReviewItem[], category: string): string[] {
  return review.filter((entry) => entry.category === category).map(({ item }) => item);
}
