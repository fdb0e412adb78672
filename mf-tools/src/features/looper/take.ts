import { clamp } from '@stavelight/shared/theory';

/** In seconds of the recording. */
export interface Span {
  start: number;
  end: number;
}

/** How a track is played. */
export interface Take {
  loop: Span;
  isLooping: boolean;
  speedPercent: number;
  semitones: number;
}

export const SPEEDS_PERCENT = [10, 25, 50, 75, 100, 150, 200, 400];
export const SPEED_RANGE = { min: 10, max: 400 };
export const SPEED_STEP = 5;
export const SEMITONE_RANGE = { min: -12, max: 12 };

const FIRST_LOOP_SECONDS = 5;
const MIN_LOOP_SECONDS = 0.25;

export function firstTake(seconds: number): Take {
  const loop = { start: 0, end: Math.min(seconds, FIRST_LOOP_SECONDS) };
  return { loop, isLooping: true, speedPercent: 100, semitones: 0 };
}

/** Where in the recording one is after listening for a while from `position`. */
export function positionAfter(position: number, heardSeconds: number, { loop, isLooping, speedPercent }: Take): number {
  const straight = position + (heardSeconds * speedPercent) / 100;
  return isLooping && straight >= loop.end ? loop.start + ((straight - loop.start) % lengthOf(loop)) : straight;
}

/** A playhead that a change has left outside the loop goes to its start. */
export function positionWithin(position: number, { loop, isLooping }: Take): number {
  return isLooping && !contains(loop, position) ? loop.start : position;
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}

export function contains({ start, end }: Span, position: number): boolean {
  return position >= start && position < end;
}

/** Moves one end, as far as the other end and the recording allow. */
export function withEdge(loop: Span, edge: keyof Span, to: number, seconds: number): Span {
  const shortest = Math.min(MIN_LOOP_SECONDS, seconds);
  const range = edge === 'start' ? { min: 0, max: loop.end - shortest } : { min: loop.start + shortest, max: seconds };
  return { ...loop, [edge]: clamp(clamp(to, range), { min: 0, max: seconds }) };
}

/** Moves the whole loop. */
export function startingAt(loop: Span, start: number, seconds: number): Span {
  const length = Math.min(seconds, lengthOf(loop));
  const from = clamp(start, { min: 0, max: seconds - length });
  return { start: from, end: Math.min(seconds, from + length) };
}

export function between(a: number, b: number, seconds: number): Span {
  return startingAt({ start: 0, end: Math.max(MIN_LOOP_SECONDS, Math.abs(a - b)) }, Math.min(a, b), seconds);
}

/** Puts one end at the playhead. If that would pass the other end, the whole loop comes along. */
export function withEdgeAt(loop: Span, edge: keyof Span, position: number, seconds: number): Span {
  const length = edge === 'start' ? loop.end - position : position - loop.start;
  if (length >= MIN_LOOP_SECONDS) return { ...loop, [edge]: position };
  return startingAt(loop, edge === 'start' ? position : position - lengthOf(loop), seconds);
}

/** The stretch that the close-up shows. It holds still until the loop nears its edge or has become small in it. */
export function viewOf(loop: Span, seconds: number, view?: Span): Span {
  const padded = (share: number): Span => ({
    start: Math.max(0, loop.start - share * lengthOf(loop)),
    end: Math.min(seconds, loop.end + share * lengthOf(loop)),
  });
  const needed = padded(0.08);
  const fits = view && view.start <= needed.start && view.end >= needed.end && lengthOf(view) < 3 * lengthOf(loop);
  return fits ? view : padded(0.3);
}
