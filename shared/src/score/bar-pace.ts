import { add, type Fraction, toNumber } from './fraction';
import type { PlacedEvent } from './resolve';

/** A part of a bar that goes at one speed, until the next one starts. */
export interface Stretch {
  /** Where it starts, in whole notes from the bar line. */
  time: number;
  /** The same place, in seconds from the bar line. */
  seconds: number;
  secondsPerWhole: number;
}

/** In order. The first starts at the bar line. */
export type BarPace = [Stretch, ...Stretch[]];

/** A fermata doubles its note, but adds no more than a half note. */
const LONGEST_HOLD = 1 / 2;
/** Under a long fermata the last note of a quick run is drawn out, but not out of all proportion. */
const MOST_SLOWDOWN = 4;
/** The speed changes only where a MIDI file can change it too, or the file would drift from the player. */
const STEPS_PER_WHOLE = 1920;

/**
 * The pace of a bar, from the events of all its staves. The clock itself slows for a fermata, so the parts stay
 * together, and only once the last note beneath it has been struck, so moving parts keep time until then.
 */
export function paceBar(events: PlacedEvent[], length: Fraction, secondsPerWhole: number): BarPace {
  const holds = new Map<number, number>();
  const changes = [0];
  let began = 0;
  for (const [index, placed] of events.entries()) {
    const { event, onset, duration } = placed;
    if (!prolongs(placed, events[index - 1])) began = toNumber(onset);
    const hasFermata = event.kind !== 'gap' && event.fermata;
    if (event.kind === 'note' || hasFermata) changes.push(began);
    if (!hasFermata) continue;
    const end = toNumber(add(onset, duration));
    holds.set(end, Math.min(end - began, holds.get(end) ?? LONGEST_HOLD));
    changes.push(end);
  }

  const pace: BarPace = [{ time: 0, seconds: 0, secondsPerWhole }];
  const change = (near: number, slowdown: number): void => {
    const time = Math.round(near * STEPS_PER_WHOLE) / STEPS_PER_WHOLE;
    const stretch = { time, seconds: secondsAt(pace, time), secondsPerWhole: slowdown * secondsPerWhole };
    pace[pace.length - (pace.at(-1)?.time === time ? 1 : 0)] = stretch;
  };
  for (const [end, added] of [...holds].sort(([a], [b]) => a - b)) {
    const start = Math.max(...changes.filter((time) => time < end));
    change(start, Math.min(MOST_SLOWDOWN, 1 + added / (end - start)));
    if (end < toNumber(length)) change(end, 1);
  }
  return pace;
}

/** Tied notes are one note and a run of rests is one silence, so how a length is spelt does not change its hold. */
function prolongs({ event, onset, tiedFrom }: PlacedEvent, before: PlacedEvent | undefined): boolean {
  if (!before || before.event.kind === 'gap' || before.event.fermata || onset.n === 0) return false;
  return event.kind === 'note' ? tiedFrom.size === event.notes.length : event.kind === before.event.kind;
}

/** Whole notes from the bar line, as seconds from it. */
export function secondsAt(pace: BarPace, time: number): number {
  const stretch = pace.findLast((one) => one.time <= time) ?? pace[0];
  return stretch.seconds + (time - stretch.time) * stretch.secondsPerWhole;
}

/** Seconds from the bar line, as whole notes from it. */
export function timeAt(pace: BarPace, seconds: number): number {
  const stretch = pace.findLast((one) => one.seconds <= seconds) ?? pace[0];
  return stretch.time + (seconds - stretch.seconds) / stretch.secondsPerWhole;
}
