import { type Clef, sameClef } from '../../theory';
import { compare, equals, type Fraction, ZERO } from '../fraction';
import type { Measure, Metre, Score } from '../model';
import { clefAt, type ResolvedMeasure } from '../resolve';
import { changeStaff, changeStaves, isSameStaff, withFields } from './change';
import { reviewLengths } from './doubts';
import { fitBar } from './fit-bar';
import { reread } from './reread';
import { type MeasureAddress, measuresOf, resolveOnce, type StaffAddress } from './spot';

// Each of these holds from where it is set up to the next printed change of the same kind.

/** Corrects the clef from `at` in a measure on. The notes stay where they are printed, and so sound different. */
export function setClef(score: Score, address: MeasureAddress, clef: Clef, at: Fraction = ZERO): Score {
  const resolved = measuresOf(score, address);
  const own = resolved[address.bar];
  if (!own || sameClef(clefAt(own, at), clef)) return score;

  const stated = resolved.flatMap(({ clef: opening, clefIsNew, clefChanges }, bar) =>
    [...(clefIsNew ? [{ at: ZERO, clef: opening }] : []), ...clefChanges].map((change) => ({ bar, ...change })),
  );
  const changes = [
    ...stated.filter((change) => change.bar !== address.bar || !equals(change.at, at)),
    { bar: address.bar, at, clef },
  ]
    .sort((a, b) => a.bar - b.bar || compare(a.at, b.at))
    .filter((change, i, all) => i === 0 || !sameClef(change.clef, all[i - 1]?.clef ?? change.clef));
  const restate = (measure: Measure, bar: number): Measure => {
    const here = changes.slice(1).filter((change) => change.bar === bar);
    if (here.length === 0 && !measure.clef && !measure.clefChanges) return measure;
    return withFields(measure, {
      clef: here.find((change) => change.at.n === 0)?.clef,
      clefChanges: here.filter((change) => change.at.n > 0).map((change) => ({ at: change.at, clef: change.clef })),
    });
  };
  const changed = changeStaff(score, address, (staff) => ({
    ...staff,
    clef: changes[0]?.clef ?? clef,
    measures: staff.measures.map(restate),
  }));
  return reread(score, changed, [address]);
}

/** Corrects the key signature from a bar on, on all staves or `only` one. Notes with no accidental of their own follow it. */
export function setKey(score: Score, bar: number, fifths: number, only?: StaffAddress): Score {
  const staves = resolveOnce(score).staves.filter(
    (staff) => (!only || isSameStaff(staff, only)) && (staff.measures[bar]?.key.fifths ?? fifths) !== fifths,
  );
  if (staves.length === 0) return score;
  const changed = changeStaves(score, (staff, address) => {
    const resolved = staves.find((one) => isSameStaff(one, address))?.measures;
    if (!resolved) return staff;
    const key = { ...(resolved[bar] as ResolvedMeasure).key, fifths };
    const end = nextChange(resolved, bar, ({ keyIsNew }) => keyIsNew);
    const isStated = bar > 0 && resolved[bar - 1]?.key.fifths !== fifths;
    const measures = staff.measures.map((measure, index) => {
      if (index === bar) return withFields(measure, { key: isStated ? key : undefined });
      return index > bar && index < end && measure.key ? withFields(measure, { key: undefined }) : measure;
    });
    return { ...staff, key: bar === 0 ? key : staff.key, measures };
  });
  return reread(score, changed, staves);
}

/** Corrects the metre from a bar on. No note and no bar line moves; bars that do not add up are marked. */
export function setMetre(score: Score, bar: number, metre: Metre): Score {
  const { bars } = resolveOnce(score);
  const before = bars[bar]?.metre;
  if (!before || (sameMetre(before, metre) && !before.hidden)) return score;
  const end = nextChange(bars, bar, ({ metreIsNew }) => metreIsNew);
  const isInherited = bar > 0 && sameMetre(bars[bar - 1]?.metre ?? before, metre) && !before.hidden;
  let changed: Score = {
    ...score,
    bars: score.bars.map((one, index) => {
      if (index === bar) return withFields(one, { metre: isInherited ? undefined : metre });
      return index > bar && index < end && one.metre ? withFields(one, { metre: undefined }) : one;
    }),
  };
  bars.slice(bar, end).forEach(({ length }, offset) => {
    changed = fitBar(changed, bar + offset, { length, metre });
  });
  return reviewLengths(changed, bar, end);
}

function sameMetre(a: Metre, b: Metre): boolean {
  return a.beats === b.beats && a.beatType === b.beatType && a.symbol === b.symbol;
}

function nextChange<Item>(items: Item[], after: number, isChange: (item: Item) => boolean): number {
  const next = items.findIndex((item, index) => index > after && isChange(item));
  return next < 0 ? items.length : next;
}
