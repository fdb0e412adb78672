import { compare, divide, type Fraction, fraction, multiply, subtract } from './fraction';
import type { Metre, Tuplet } from './model';

/** A note's shape: `base` is its undotted length, 1/4 for a quarter. */
export interface NoteValue {
  base: Fraction;
  dots: number;
}

/** From the breve down to the 128th note. */
const BASES = [fraction(2), ...[1, 2, 4, 8, 16, 32, 64, 128].map((d) => fraction(1, d))];
const MAX_DOTS = 3;

/** The time a note takes: `noteLength(4, 1)` is a dotted quarter, `noteLength(0.5)` a breve. */
export function noteLength(denominator: number, dots = 0, tuplet?: Tuplet): Fraction {
  const dotted = multiply(fraction(4, 4 * denominator), dotFactor(dots));
  return tuplet ? multiply(dotted, fraction(tuplet.normal, tuplet.actual)) : dotted;
}

export function metreLength({ beats, beatType }: Metre): Fraction {
  return fraction(beats, beatType);
}

/** The length an event appears to have: a triplet eighth is written as 1/8. */
export function writtenLength({ duration, tuplet }: { duration: Fraction; tuplet?: Tuplet | undefined }): Fraction {
  return tuplet ? multiply(duration, fraction(tuplet.actual, tuplet.normal)) : duration;
}

/** The single note that has this written length, if there is one. */
export function noteValue(written: Fraction): NoteValue | undefined {
  const dots = Math.log2(oddPart(written.n) + 1) - 1;
  if (!Number.isInteger(dots) || dots < 0 || dots > MAX_DOTS) return undefined;
  const base = divide(written, dotFactor(dots));
  return BASES.some((known) => compare(known, base) === 0) ? { base, dots } : undefined;
}

/** Lengths of notes that, tied together, add up to `written`. What is under a 128th stays on the last. */
export function splitWritten(written: Fraction, maxDots = MAX_DOTS): Fraction[] {
  const lengths: Fraction[] = [];
  let left = written;
  while (left.n > 0) {
    const remaining = left;
    const isOneNote = (noteValue(remaining)?.dots ?? Infinity) <= maxDots;
    const next = isOneNote ? remaining : (BASES.find((base) => compare(base, remaining) < 0) ?? remaining);
    lengths.push(next);
    left = subtract(left, next);
  }
  return lengths;
}

/** What is left of a whole number after dividing out every factor of two. */
export function oddPart(value: number): number {
  return value !== 0 && value % 2 === 0 ? oddPart(value / 2) : value;
}

function dotFactor(dots: number): Fraction {
  return fraction(2 ** (dots + 1) - 1, 2 ** dots);
}
