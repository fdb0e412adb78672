import { sum } from '../../../image/statistics';
import { cheapest } from '../../../numbers';
import { type Blot, profileOf, toBlot } from '../find/blots';
import type { Letter } from '../text-line';
import type { Spoken } from './spell';

/** A way to cut the letters so far, ending at column `at`. */
interface Cut {
  at: number;
  cost: number;
  before?: Cut;
}

/** Compared with a small n. */
function usualWidth(text: string): number {
  if (/[^\p{L}\d]|[iíìîïjlI]/u.test(text)) return 0.55;
  if (/[frstcçz]/.test(text)) return 0.78;
  if (/[mwæœMW]/.test(text)) return 1.55;
  return /\p{Lu}/u.test(text) ? 1.35 : 1;
}

/**
 * Gives each letter of a run its edges. The network says only roughly where a letter is, so the cuts
 * seek thin ink near those places, and keep each letter about as wide as its kind.
 */
export function locate(spoken: readonly Spoken[], blots: readonly Blot[]): Letter[] {
  const whole = toBlot(blots.flatMap(({ pixels }) => pixels));
  const columns = profileOf(whole, 'x');
  const unit = columns.length / sum(spoken.map(({ text }) => usualWidth(text)));
  let cuts: Cut[] = [{ at: 0, cost: 0 }];
  spoken.forEach(({ text, x }, index) => {
    const next = spoken[index + 1];
    const aim = next
      ? Math.min(columns.length, Math.max(0, Math.round((x + next.x) / 2 - whole.left)))
      : columns.length;
    const reach = next ? Math.ceil(unit) : 0;
    const places = Array.from({ length: 2 * reach + 1 }, (_, step) => aim - reach + step);
    const earlier = cuts;
    cuts = places
      .filter((at) => at >= 0 && at <= columns.length)
      .map((at) => {
        const costAfter = (cut: Cut): number => cut.cost + 8 * ((at - cut.at) / unit - usualWidth(text)) ** 2;
        const before = cheapest(earlier, costAfter)!;
        return { at, before, cost: costAfter(before) + (10 * (columns[at] ?? 0) + 3 * Math.abs(at - aim)) / unit };
      });
  });

  const edges: number[] = [];
  for (let cut = cuts[0]; cut; cut = cut.before) edges.unshift(cut.at);
  return spoken.map(({ text, confidence, isSpaced }, index) => {
    let [from, to] = [edges[index]!, Math.max(edges[index]! + 1, edges[index + 1]!)];
    while (from < to - 1 && columns[from] === 0) from++;
    while (to > from + 1 && columns[to - 1] === 0) to--;
    return { text, confidence, isSpaced, left: whole.left + from, right: whole.left + to };
  });
}
