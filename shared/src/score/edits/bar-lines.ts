import { add, compare, type Fraction, subtract, ZERO } from '../fraction';
import type { Bar, Measure, Score, ScoreEvent } from '../model';
import { clefAt, type PlacedEvent, type ResolvedBar, type ResolvedMeasure } from '../resolve';
import { CLOSING_SIGNS, newBarId, takeSigns } from './bars';
import { changeItem, changeStaves, wholeBarRest, withFields } from './change';
import { reviewLengths } from './doubts';
import { fitBar } from './fit-bar';
import { measureAt, measuresOf, resolveOnce } from './spot';

/** Draws a bar line that was missed, `at` a time in the bar. Nothing happens if a note on any staff lies across it. */
export function splitBar(score: Score, index: number, at: Fraction): Score {
  const { bars, staves } = resolveOnce(score);
  const resolved = bars[index];
  const liesAcross = ({ event, onset, duration }: PlacedEvent): boolean =>
    event.kind === 'note' && compare(onset, at) < 0 && compare(add(onset, duration), at) > 0;
  if (!resolved || at.n <= 0 || compare(at, resolved.length) >= 0) return score;
  if (staves.some(({ measures }) => measures[index]?.voices.flat().some(liesAcross))) return score;

  const [signs, first] = takeSigns(resolved.bar, CLOSING_SIGNS);
  const second = withFields<Bar>({ id: newBarId(score), ...signs }, { ending: first.ending, boxes: first.boxes });
  const split = changeStaves({ ...score, bars: score.bars.toSpliced(index, 1, first, second) }, (staff, address) => {
    const own = measureAt(score, { ...address, bar: index }) as ResolvedMeasure;
    const halves = [
      { ...takeSigns(staff.measures[index] ?? { voices: [] }, ['key'])[0], ...excerpt(own, ZERO, at) },
      excerpt(own, at, resolved.length),
    ];
    const after = keepClef(staff.measures, index + 1, measuresOf(score, address));
    return { ...staff, measures: after.toSpliced(index, 1, ...halves) };
  });
  const fitted = fitBar(split, index, { ...resolved, length: at });
  return reviewLengths(
    fitBar(fitted, index + 1, { ...resolved, length: subtract(resolved.length, at) }),
    index,
    index + 2,
  );
}

/** Removes the bar line after a bar, unless the key or metre changes there. */
export function joinBars(score: Score, index: number): Score {
  const { bars, staves } = resolveOnce(score);
  const [first, second] = [bars[index], bars[index + 1]];
  if (!first || !second || second.metreIsNew) return score;
  if (staves.some(({ measures }) => measures[index + 1]?.keyIsNew)) return score;

  const bar = withFields<Bar>(
    { ...takeSigns(first.bar, CLOSING_SIGNS)[1], ...takeSigns(second.bar, CLOSING_SIGNS)[0] },
    {
      boxes: [...new Set([...(first.bar.boxes ?? []), ...(second.bar.boxes ?? [])])],
      tempo: first.bar.tempo ?? second.bar.tempo,
    },
  );
  const joined = changeStaves({ ...score, bars: score.bars.toSpliced(index, 2, bar) }, (staff, address) => {
    const resolved = measuresOf(score, address);
    const [left, right] = resolved.slice(index, index + 2) as [ResolvedMeasure, ResolvedMeasure];
    const own = { ...staff.measures[index], ...joinMeasures(left, right, first, second) };
    const measure = withFields<Measure>(own, { clefChanges: own.clefChanges });
    return { ...staff, measures: keepClef(staff.measures, index + 2, resolved).toSpliced(index, 2, measure) };
  });
  return reviewLengths(fitBar(joined, index, { ...first, length: add(first.length, second.length) }), index);
}

function joinMeasures(left: ResolvedMeasure, right: ResolvedMeasure, first: ResolvedBar, second: ResolvedBar): Measure {
  const later = [...(right.clefIsNew ? [{ at: ZERO, clef: right.clef }] : []), ...right.clefChanges];
  const clefChanges = [...left.clefChanges, ...later.map(({ at, clef }) => ({ at: add(first.length, at), clef }))];
  const voices = Array.from({ length: Math.max(left.voices.length, right.voices.length) }, (_, voice) => {
    const [a = [], b = []] = [left.voices[voice], right.voices[voice]];
    if (a[0]?.fillsBar && b[0]?.fillsBar) return { events: [wholeBarRest(add(first.length, second.length))] };
    const last = a.at(-1);
    const missing = subtract(first.length, last ? add(last.onset, last.duration) : ZERO);
    const gap: ScoreEvent[] = missing.n > 0 ? [{ kind: 'gap', duration: missing }] : [];
    return { events: [...a.map((one) => cut(one, one.duration)), ...gap, ...b.map((one) => cut(one, one.duration))] };
  });
  return { clef: left.clef, clefChanges, voices };
}

/** What a measure holds between two times. Rests that reach beyond them are cut to size. */
function excerpt(measure: ResolvedMeasure, from: Fraction, to: Fraction): Measure {
  const later = (a: Fraction, b: Fraction): Fraction => (compare(a, b) > 0 ? a : b);
  const earlier = (a: Fraction, b: Fraction): Fraction => (compare(a, b) < 0 ? a : b);
  const voices = measure.voices.map((events) => ({
    events: events.flatMap((placed) => {
      const duration = subtract(earlier(add(placed.onset, placed.duration), to), later(placed.onset, from));
      if (duration.n <= 0) return [];
      return placed.fillsBar ? { ...placed.event, duration } : cut(placed, duration);
    }),
  }));
  const clefChanges = measure.clefChanges
    .filter(({ at }) => compare(at, from) > 0 && compare(at, to) < 0)
    .map(({ at, clef }) => ({ at: subtract(at, from), clef }));
  return withFields<Measure>({ clef: clefAt(measure, from), voices }, { clefChanges });
}

function cut({ event }: PlacedEvent, duration: Fraction): ScoreEvent {
  return event.kind === 'rest' ? withFields(event, { duration, wholeBar: false }) : { ...event, duration };
}

/** A clef at the very end of a measure belongs to the next, which states it itself once that measure is rewritten. */
function keepClef(measures: Measure[], bar: number, resolved: ResolvedMeasure[]): Measure[] {
  const own = resolved[bar];
  return own?.clefIsNew ? changeItem(measures, bar, (measure) => ({ ...measure, clef: own.clef })) : measures;
}
