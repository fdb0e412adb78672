import type { Clef } from '../../theory';
import { isInvisible, type Piece, toPieces } from '../engraving/pieces';
import { nextGroup, type Span, type SpanGroup, toSpan } from '../engraving/tuplets';
import { compare, type Fraction, fraction, subtract, sum } from '../fraction';
import type { PlacedEvent, ResolvedMeasure } from '../resolve';
import { writableClef } from './syntax';

/** abcjs reads each of a tuplet's three numbers as a single digit. */
export const MAX_TUPLET_DIGIT = 9;

export interface AbcMeasure {
  /** Padded to the length of the bar, so that the bar lines of all voices meet. */
  voices: Piece[][];
  clef: Clef;
  /** The top voice carries the clefs, so each waits for that voice's next note. */
  clefChanges: { at: Fraction; clef: Clef }[];
}

export function layOutMeasure(measure: ResolvedMeasure, barLength: Fraction, voiceCount: number): AbcMeasure {
  const voices = Array.from({ length: voiceCount }, (_, voice) => voicePieces(measure.voices[voice] ?? [], barLength));
  const clefChanges = measure.clefChanges
    .flatMap(({ at, clef }) => {
      const next = voices[0]?.find(({ onset }) => compare(onset, at) >= 0);
      return next ? [{ at: next.onset, clef: writableClef(clef) }] : [];
    })
    .filter(({ at }, index, all) => at !== all[index + 1]?.at);
  return { voices, clef: writableClef(measure.clef), clefChanges };
}

function voicePieces(events: PlacedEvent[], barLength: Fraction): Piece[] {
  const spans = events.map(toSpan);
  const end = sum(spans.map(({ duration }) => duration));
  if (compare(end, barLength) < 0) spans.push({ source: undefined, onset: end, duration: subtract(barLength, end) });
  const pieces: Piece[] = [];
  for (let index = 0; index < spans.length; ) {
    const group = nextGroup(spans, index);
    pieces.push(...drawableGroups(group).flatMap(toPieces));
    index += group.spans.length;
  }
  return pieces;
}

/** A bracket cannot be drawn over a gap or with large numbers; such lengths are written as plain fractions. */
function drawableGroups({ spans, tuplet: stated, complete }: SpanGroup): SpanGroup[] {
  const reduced = stated && fraction(stated.actual, stated.normal);
  const tuplet = [stated, reduced && { actual: reduced.n, normal: reduced.d }].find(
    (ratio) => ratio && ratio.actual > 1 && Math.max(ratio.actual, ratio.normal) <= MAX_TUPLET_DIGIT,
  );
  const runs: Span[][] = [];
  spans.forEach((span, index) => {
    const before = spans[index - 1];
    if (before && isInvisible(before) === isInvisible(span)) runs.at(-1)?.push(span);
    else runs.push([span]);
  });
  return runs.map((run) => ({ spans: run, tuplet: run.some(isInvisible) ? undefined : tuplet, complete }));
}
