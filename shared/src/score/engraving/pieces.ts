import { splitWritten, writtenLength } from '../duration';
import { add, type Fraction, fraction, multiply } from '../fraction';
import type { NoteEvent, Tuplet } from '../model';
import type { PlacedEvent } from '../resolve';
import { isBinary, type Span, type SpanGroup } from './tuplets';

/** One printed note, chord or rest. An event that no single shape can show becomes several, tied. */
export interface Piece extends Span {
  written: Fraction;
  /** Whether this is the first or last piece of its event. */
  first: boolean;
  last: boolean;
  bracket: Bracket | undefined;
}

export interface Bracket {
  tuplet: Tuplet;
  pieces: Piece[];
}

/** MuseScore miscounts a tuplet that holds a note with more. */
const MAX_DOTS_IN_TUPLET = 2;

export function toPieces({ spans, tuplet }: SpanGroup): Piece[] {
  const bracket: Bracket | undefined = tuplet && { tuplet, pieces: [] };
  const pieces = spans.flatMap(({ source, onset: start, duration: whole }) => {
    const total = writtenLength({ duration: whole, tuplet });
    const lengths = source?.fillsBar || !isBinary(total) ? [total] : splitWritten(total, tuplet && MAX_DOTS_IN_TUPLET);
    let next = start;
    return lengths.map((written, index) => {
      const duration = tuplet ? multiply(written, fraction(tuplet.normal, tuplet.actual)) : written;
      const onset = next;
      next = add(next, duration);
      return { source, onset, duration, written, first: index === 0, last: index === lengths.length - 1, bracket };
    });
  });
  if (bracket) bracket.pieces = pieces;
  return pieces;
}

export function noteOf({ source }: { source: PlacedEvent | undefined }): NoteEvent | undefined {
  return source?.event.kind === 'note' ? source.event : undefined;
}

export function isInvisible({ source }: Span): boolean {
  return !source || source.event.kind === 'gap';
}
