import { add, compare, type Fraction, fraction, multiply, type NoteEvent, subtract, ZERO } from '../../../score';
import type { Pitch } from '../../../theory';

export type Variant = 'plain' | 'dotted' | 'triplets' | 'slurred' | 'detached';

const WHOLE = fraction(1);
const HALF = fraction(1, 2);
const QUARTER = fraction(1, 4);

/** Sets notes in full bars of 4/4. They move in `unit`s, and the last is held for at least half a bar. */
export function setInBars(pitches: Pitch[], unit: Fraction, variant: Variant): NoteEvent[][] {
  const cell = cellOf(unit, variant);
  const moving = pitches.slice(0, -1);
  const bars: NoteEvent[][] = [[]];
  let used = ZERO;
  const place = (event: NoteEvent): void => {
    if (compare(used, WHOLE) === 0) {
      bars.push([]);
      used = ZERO;
    }
    bars.at(-1)?.push(event);
    used = add(used, event.duration);
  };

  for (let at = 0; at < moving.length; at += cell.length) {
    const group = moving.slice(at, at + cell.length);
    const durations = group.length === cell.length ? cell : broadened(group.length, cell.reduce(add));
    group.forEach((pitch, index) => {
      place({
        kind: 'note',
        notes: [{ pitch }],
        duration: durations[index] as Fraction,
        ...(variant === 'triplets' && durations === cell && { tuplet: { actual: 3, normal: 2 } }),
        ...(variant === 'detached' && { articulations: ['staccato'] }),
        ...(variant === 'slurred' && at + index === 0 && { slurStarts: 1 }),
      });
    });
  }

  const pitch = pitches.at(-1) as Pitch;
  const left = compare(used, WHOLE) === 0 ? WHOLE : subtract(WHOLE, used);
  const tie = compare(left, HALF) < 0;
  place({
    kind: 'note',
    notes: [{ pitch, ...(tie && { tie }) }],
    duration: left,
    ...(variant === 'slurred' && { slurEnds: 1 }),
  });
  if (tie) place({ kind: 'note', notes: [{ pitch }], duration: WHOLE });
  return bars;
}

/** The rhythm that repeats. It lasts one beat or two. */
function cellOf(unit: Fraction, variant: Variant): Fraction[] {
  if (variant === 'triplets') return Array.from({ length: 3 }, () => fraction(1, 12));
  if (variant === 'dotted') {
    const pair = compare(unit, QUARTER) === 0 ? HALF : QUARTER;
    return [multiply(pair, fraction(3, 4)), multiply(pair, fraction(1, 4))];
  }
  return Array.from({ length: unit.d / QUARTER.d }, () => unit);
}

/** Up to three notes left over share a whole cell, so that the tonic arrives on a beat. */
function broadened(notes: number, length: Fraction): Fraction[] {
  const shares = notes === 3 ? [4, 4, 2] : Array.from({ length: notes }, () => notes);
  return shares.map((share) => multiply(length, fraction(1, share)));
}
