import { noteValue, oddPart, writtenLength } from '../duration';
import { add, compare, divide, type Fraction, fraction, ZERO } from '../fraction';
import type { Tuplet } from '../model';
import type { PlacedEvent } from '../resolve';

/** A stretch of a voice: an event, or padding that a writer added. */
export interface Span {
  source: PlacedEvent | undefined;
  onset: Fraction;
  duration: Fraction;
}

/** Spans under one tuplet bracket, or a single span under none. */
export interface SpanGroup {
  spans: Span[];
  tuplet: Tuplet | undefined;
  /** False for a bracket whose notes do not add up. */
  complete: boolean;
}

export function toSpan(source: PlacedEvent): Span {
  return { source, onset: source.onset, duration: source.duration };
}

/** Whether a length can be reached by halving, and so be written without a tuplet. */
export function isBinary({ d }: Fraction): boolean {
  return oddPart(d) === 1;
}

/** The group that begins at `start`, going by the tuplets that the events state. */
export function nextGroup(spans: Span[], start: number): SpanGroup {
  const tuplet = tupletOf(spans[start]);
  if (!tuplet) return { spans: spans.slice(start, start + 1), tuplet, complete: true };

  const fullAt: number[] = [];
  let written = ZERO;
  let shortest: Fraction | undefined;
  let end = start;
  for (const span of spans.slice(start)) {
    const own = tupletOf(span);
    if (own?.actual !== tuplet.actual || own.normal !== tuplet.normal || (own.start && end > start)) break;
    const length = writtenLength({ duration: span.duration, tuplet });
    written = add(written, length);
    if (!shortest || compare(length, shortest) < 0) shortest = length;
    end += 1;
    const unit = divide(written, fraction(tuplet.actual));
    if (noteValue(unit)?.dots === 0 && compare(unit, shortest) >= 0) fullAt.push(end);
  }
  const close = tuplet.start && fullAt.includes(end) ? end : fullAt[0];
  return { spans: spans.slice(start, close ?? end), tuplet, complete: close !== undefined };
}

/** A tuplet that does not explain its event's length is ignored. */
function tupletOf(span: Span | undefined): Tuplet | undefined {
  const tuplet = span?.source?.fillsBar ? undefined : span?.source?.event.tuplet;
  if (!span || !tuplet || tuplet.actual === tuplet.normal) return undefined;
  return isBinary(writtenLength({ duration: span.duration, tuplet })) ? tuplet : undefined;
}
