import { sameClef } from '../../theory';
import { metreLength } from '../duration';
import type { Bar, Score } from '../model';
import type { ResolvedMeasure } from '../resolve';
import { changeBar, changeItem, changeStaves, wholeBarRest, withFields } from './change';
import { reviewLengths } from './doubts';
import { measuresOf, resolveOnce } from './spot';

export type BarSigns = Omit<Bar, 'id' | 'metre' | 'boxes' | 'doubts'>;

const OPENING_SIGNS = ['metre', 'tempo', 'repeatStart', 'segno', 'coda'] as const;
export const CLOSING_SIGNS = ['repeatEnd', 'repeatTimes', 'barline', 'jump', 'fine', 'toCoda'] as const;

/** Sets repeats, endings, jumps, the tempo and the like. A sign given as false or undefined is removed. */
export function setBarSigns(score: Score, bar: number, signs: Partial<BarSigns>): Score {
  const changed = changeBar(score, bar, (before) => withFields<Bar>(before, signs));
  if (JSON.stringify(changed.bars[bar]) === JSON.stringify(score.bars[bar])) return score;
  return Boolean(signs.partial) === Boolean(score.bars[bar]?.partial) || !('partial' in signs)
    ? changed
    : reviewLengths(changed, bar);
}

/** Adds a silent bar beside another, inside the same repeat, ending, metre, clef and key. */
export function insertBar(score: Score, index: number, side: 'before' | 'after'): Score {
  const resolved = resolveOnce(score).bars[index];
  if (!resolved) return score;
  const isBefore = side === 'before';
  const [signs, kept] = takeSigns(resolved.bar, isBefore ? OPENING_SIGNS : CLOSING_SIGNS);
  const added = withFields<Bar>({ id: newBarId(score), ...signs }, { ending: kept.ending });
  const voices = [{ events: [wholeBarRest(metreLength(resolved.metre))] }];
  return changeStaves(
    { ...score, bars: score.bars.toSpliced(index, 1, ...(isBefore ? [added, kept] : [kept, added])) },
    (staff) => {
      const own = staff.measures[index] ?? { voices: [] };
      const [opening, rest] = takeSigns(own, ['clef', 'key']);
      const pair = isBefore ? [{ ...opening, voices }, rest] : [own, { voices }];
      return { ...staff, measures: staff.measures.toSpliced(index, 1, ...pair) };
    },
  );
}

/** Its neighbours take over its signs, so all other bars read and play as before. The only bar stays. */
export function deleteBar(score: Score, index: number): Score {
  const { bars } = resolveOnce(score);
  const deleted = score.bars[index];
  if (!deleted || bars.length < 2) return score;
  // A repeat of this one bar goes with it.
  const bar = deleted.repeatStart && deleted.repeatEnd ? takeSigns(deleted, ['repeatStart', 'repeatEnd'])[1] : deleted;
  const left = score.bars
    .map((one, i) => (i === index - 1 ? { ...one, ...takeSigns(bar, CLOSING_SIGNS)[0] } : one))
    .map((one, i) => (i === index + 1 ? { ...takeSigns(bar, OPENING_SIGNS)[0], ...one } : one))
    .toSpliced(index, 1);
  return changeStaves({ ...score, bars: left }, (staff, address) => {
    const [before, own, next] = [-1, 0, 1].map((offset) => measuresOf(score, address)[index + offset]);
    const measures = staff.measures.toSpliced(index, 1);
    if (!own || !next) return { ...staff, measures };
    const restated = changeItem(measures, index, (measure) =>
      withFields(measure, {
        clef: before && (own.clefIsNew || !sameClef(closingClef(before), next.clef)) ? next.clef : undefined,
        key: before && before.key.fifths !== next.key.fifths ? next.key : undefined,
      }),
    );
    return { ...staff, ...(!before && { clef: next.clef, key: next.key }), measures: restated };
  });
}

function closingClef({ clef, clefChanges }: ResolvedMeasure): ResolvedMeasure['clef'] {
  return clefChanges.at(-1)?.clef ?? clef;
}

/** The named fields, and all the others. */
export function takeSigns<Value extends object>(
  value: Value,
  names: readonly (keyof Value)[],
): [Partial<Value>, Value] {
  const pick = (isNamed: boolean): object =>
    Object.fromEntries(Object.entries(value).filter(([name]) => names.includes(name as keyof Value) === isNamed));
  return [pick(true), pick(false) as Value];
}

/** Ids end in a number, and a new one goes on from the highest. */
export function newBarId(score: Score): string {
  return `b${lastBarNumber(score) + 1}`;
}

export function lastBarNumber({ bars }: Score): number {
  return bars.reduce((most, { id }) => Math.max(most, Number(/\d{1,9}$/.exec(id)?.[0] ?? 0)), 0);
}
