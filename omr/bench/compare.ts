import { sum } from '../src/image/statistics';
import { type Measure, type StaffMeasures, sameNote, samePitch, sameRhythm } from './notes';
import { readScore } from './read-score';

export const METRICS = ['noteF1', 'pitchF1', 'measures', 'key', 'time', 'clef', 'lyricF1'] as const;

/** A metric with nothing to measure is null. */
export type Metrics = Record<(typeof METRICS)[number], number | null>;

export interface Comparison extends Metrics {
  rightNotes: number;
  truthNotes: number;
  resultNotes: number;
  truthStaves: number;
  resultStaves: number;
  error?: string;
}

/** A missing or unreadable result scores 0; an unreadable truth throws. */
export function scoreFiles(truthFile: string, resultFile: string): Comparison {
  const truth = readScore(truthFile);
  try {
    return compare(truth, readScore(resultFile));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { ...compare(truth, []), error: code === 'ENOENT' ? 'no output' : message };
  }
}

/** The measures that correspond, as [truth, result]. */
export function pairMeasures(truth: StaffMeasures[], result: StaffMeasures[]): [Measure, Measure][] {
  // Staves are aligned even when their counts agree: a missed staff and a stray one can cancel out.
  const staffGain = (t: StaffMeasures, r: StaffMeasures) =>
    sum(alignMeasures(t, r).map((pair) => measureGain(...pair)));
  return align(truth, result, staffGain).flatMap(([t, r]) => alignMeasures(t, r));
}

export function haveSameNotes(t: Measure, r: Measure): boolean {
  return countMatches(t.notes, r.notes, sameNote) === Math.max(t.notes.length, r.notes.length);
}

export function compare(truth: StaffMeasures[], result: StaffMeasures[]): Comparison {
  const pairs = pairMeasures(truth, result);

  const total = (score: StaffMeasures[], field: 'notes' | 'syllables') => sum(score.flat().map((m) => m[field].length));
  const f1 = (field: 'notes' | 'syllables', hits: number): number | null =>
    total(truth, field) ? (2 * hits) / (total(truth, field) + total(result, field)) : null;
  const share = (isRight: (t: Measure, r: Measure) => boolean, applies = (_: Measure) => true): number | null => {
    const counts = (measure: Measure): boolean => measure.notes.length > 0 && applies(measure);
    const outOf = truth.flat().filter(counts).length;
    return outOf ? pairs.filter(([t, r]) => counts(t) && isRight(t, r)).length / outOf : null;
  };
  const rightNotes = sum(pairs.map(([t, r]) => countMatches(t.notes, r.notes, sameNote)));
  return {
    noteF1: f1('notes', rightNotes),
    pitchF1: f1('notes', sum(pairs.map(([t, r]) => countMatches(t.notes, r.notes, samePitch)))),
    measures: share(haveSameNotes),
    key: share((t, r) => t.key === r.key),
    time: share(
      (t, r) => t.time === r.time,
      (t) => t.time !== null,
    ),
    clef: share((t, r) => t.clef === r.clef),
    lyricF1: f1('syllables', sum(pairs.map(([t, r]) => countMatches(t.syllables, r.syllables, Object.is)))),
    rightNotes,
    truthNotes: total(truth, 'notes'),
    resultNotes: total(result, 'notes'),
    truthStaves: truth.length,
    resultStaves: result.length,
  };
}

function alignMeasures(truth: StaffMeasures, result: StaffMeasures): [Measure, Measure][] {
  return align(truth, result, measureGain);
}

/** Right notes decide, right pitches and rhythms help, and the constant prefers pairing to skipping. */
function measureGain({ notes: t }: Measure, { notes: r }: Measure): number {
  return countMatches(t, r, sameNote) + (countMatches(t, r, samePitch) + countMatches(t, r, sameRhythm)) / 2 + 1 / 64;
}

/** How many items of `a` find a partner of their own in `b`. */
function countMatches<T>(a: T[], b: T[], same: (x: T, y: T) => boolean): number {
  const unused = [...b];
  for (const item of a) {
    const index = unused.findIndex((other) => same(item, other));
    if (index >= 0) unused.splice(index, 1);
  }
  return b.length - unused.length;
}

/** Edit-distance alignment: the order-keeping pairs with the highest total gain. */
function align<T>(a: T[], b: T[], gain: (x: T, y: T) => number): [T, T][] {
  const gains = a.map((x) => b.map((y) => gain(x, y)));
  const best = Array.from({ length: a.length + 1 }, () => new Float64Array(b.length + 1));
  const paired = (i: number, j: number): number => best[i + 1]![j + 1]! + gains[i]![j]!;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) best[i]![j] = Math.max(paired(i, j), best[i + 1]![j]!, best[i]![j + 1]!);
  }
  const pairs: [T, T][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (best[i]![j] === paired(i, j)) pairs.push([a[i++]!, b[j++]!]);
    else if (best[i]![j] === best[i + 1]![j]) i++;
    else j++;
  }
  return pairs;
}
