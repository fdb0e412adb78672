import type { Clef, Key } from '../../theory';
import type { Score } from '../model';
import {
  clefAt,
  type EventAddress,
  type PlacedEvent,
  type ResolvedMeasure,
  type ResolvedScore,
  resolveScore,
} from '../resolve';

/** What a musician points at: a rest, or one head of a note or chord. */
export interface Spot {
  address: EventAddress;
  /** An index into the event's `notes`; 0 for a rest. */
  note: number;
}

/** An edit never changes the score it is given. One that has nothing to do returns that same score. */
export interface Edited {
  score: Score;
  /** Where the selection goes. */
  spot: Spot;
}

export type StaffAddress = Pick<EventAddress, 'part' | 'staff'>;
export type MeasureAddress = Pick<EventAddress, 'part' | 'staff' | 'bar'>;

const resolvedScores = new WeakMap<Score, ResolvedScore>();

/** `resolveScore`, remembered. Only for a score that nobody changes in place. */
export function resolveOnce(score: Score): ResolvedScore {
  const resolved = resolvedScores.get(score) ?? resolveScore(score);
  resolvedScores.set(score, resolved);
  return resolved;
}

export function measuresOf(score: Score, { part, staff }: StaffAddress): ResolvedMeasure[] {
  return resolveOnce(score).staves.find((one) => one.part === part && one.staff === staff)?.measures ?? [];
}

export function measureAt(score: Score, address: MeasureAddress): ResolvedMeasure | undefined {
  return measuresOf(score, address)[address.bar];
}

export function placedAt(score: Score, address: EventAddress): PlacedEvent | undefined {
  return measureAt(score, address)?.voices[address.voice]?.find((placed) => placed.address.event === address.event);
}

/** The clef and key under which an event is read. */
export function signaturesAt(score: Score, address: EventAddress): { clef: Clef; key: Key } {
  const measure = measureAt(score, address);
  if (!measure) throw new RangeError(`The score has no bar with index ${address.bar} on that staff.`);
  const placed = placedAt(score, address);
  return { clef: placed ? clefAt(measure, placed.onset) : measure.clef, key: measure.key };
}

export function isPrinted({ event }: PlacedEvent): boolean {
  return event.kind !== 'gap';
}

export function headCount({ event }: PlacedEvent): number {
  return event.kind === 'note' ? event.notes.length : 1;
}

/** The closest thing that can be pointed at in the same measure. One with nothing printed in it is its own spot. */
export function nearestSpot(score: Score, { address, note }: Spot): Spot {
  const { bars, staves } = resolveOnce(score);
  const { part = 0, staff = 0 } =
    staves.find((one) => one.part === address.part && one.staff === address.staff) ?? staves[0] ?? {};
  const where = { part, staff, bar: Math.max(0, Math.min(address.bar, bars.length - 1)) };
  const voices = (measureAt(score, where)?.voices ?? []).map((events) => events.filter(isPrinted));
  const events = [voices[address.voice], ...voices].find((some) => some?.length) ?? [];
  const placed = events.find((one) => one.address.event >= address.event) ?? events.at(-1);
  if (!placed) return { address: { ...where, voice: 0, event: 0 }, note: 0 };
  return { address: placed.address, note: Math.min(note, headCount(placed) - 1) };
}
