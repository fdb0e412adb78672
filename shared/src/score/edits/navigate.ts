import { compare, type Fraction, ZERO } from '../fraction';
import type { Score } from '../model';
import type { PlacedEvent } from '../resolve';
import {
  headCount,
  isPrinted,
  type MeasureAddress,
  measureAt,
  nearestSpot,
  placedAt,
  resolveOnce,
  type Spot,
} from './spot';

/** The top head of the first thing in a measure. */
export function firstSpotIn(score: Score, measure: MeasureAddress): Spot {
  return nearestSpot(score, { address: { ...measure, voice: 0, event: 0 }, note: Infinity });
}

/** The next or previous note or rest of the same line of music. At either end of the piece it stays. */
export function neighbourSpot(score: Score, spot: Spot, direction: 1 | -1): Spot {
  const { address } = spot;
  const from = placedAt(score, address);
  // A singer of the top notes of a run of chords stays on top, and any other as far from the bottom as before.
  const note = from && headCount(from) > 1 && spot.note === headCount(from) - 1 ? Infinity : spot.note;
  const events = (measureAt(score, address)?.voices[address.voice] ?? []).filter(isPrinted);
  const beside = from && events[events.indexOf(from) + direction];
  if (beside) return nearestSpot(score, { address: beside.address, note });

  const bar = address.bar + direction;
  if (!score.bars[bar]) return spot;
  return nearestSpot(score, { address: { ...address, bar, event: direction > 0 ? 0 : Infinity }, note });
}

/** The head below (1) or above (-1) that sounds at the same time: in the chord, the next voice or the next staff. */
export function spotAcross(score: Score, spot: Spot, direction: 1 | -1): Spot {
  const { address } = spot;
  const onset = placedAt(score, address)?.onset ?? ZERO;
  const column = resolveOnce(score).staves.flatMap(({ part, staff, measures }) => {
    const sounding = (measures[address.bar]?.voices ?? []).flatMap((events) => soundingAt(events, onset) ?? []);
    if (sounding.length === 0) return [firstSpotIn(score, { part, staff, bar: address.bar })];
    return sounding.flatMap((placed) =>
      Array.from({ length: headCount(placed) }, (_, note) => ({ address: placed.address, note })).reverse(),
    );
  });
  const index = column.findIndex(
    ({ address: { part, staff, voice }, note }) =>
      part === address.part && staff === address.staff && voice === address.voice && note === spot.note,
  );
  return column[index + direction] ?? spot;
}

function soundingAt(events: PlacedEvent[], onset: Fraction): PlacedEvent | undefined {
  const printed = events.filter(isPrinted);
  return printed.findLast((placed) => compare(placed.onset, onset) <= 0) ?? printed[0];
}
