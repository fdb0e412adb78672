import { secondsAt } from './bar-pace';
import { toNumber } from './fraction';
import type { Metre } from './model';
import type { TimelineBar } from './timeline';

export interface Beat {
  /** In the timeline's seconds. */
  startSeconds: number;
  /** Counted from 1 in its bar. */
  count: number;
  /** Set on a pulse between two beats: the length of the beat that it divides. */
  dividesSeconds?: number;
}

const FEWEST_COUNTED = 3;
const NEAR = 1e-6;

/** What a conductor beats in a played bar, with the pulses between the beats. */
export function beatsOf({ startSeconds, length, metre, isUpbeat, pace }: TimelineBar): Beat[] {
  const { beat, perBar, pulses } = beatOf(metre);
  const missing = isUpbeat ? Math.max(0, beat * perBar - toNumber(length)) : 0;
  const beats: Beat[] = [];
  for (let pulse = Math.ceil((missing * pulses) / beat - NEAR); ; pulse++) {
    const time = Math.max(0, (pulse * beat) / pulses - missing);
    if (time > toNumber(length) - NEAR) return beats;
    beats.push({
      startSeconds: startSeconds + secondsAt(pace, time),
      count: Math.floor(pulse / pulses) + 1,
      ...(pulse % pulses > 0 && { dividesSeconds: beat * pace[0].secondsPerWhole }),
    });
  }
}

/** The beats before a bar: a full bar of them, or those that its upbeat leaves, and never fewer than three. */
export function countInTo({ startSeconds, length, metre, isUpbeat, pace }: TimelineBar): Beat[] {
  const { beat, perBar } = beatOf(metre);
  let lead = isUpbeat ? Math.max(0, perBar - toNumber(length) / beat) : 0;
  while (lead < FEWEST_COUNTED - NEAR) lead += perBar;
  return Array.from({ length: Math.ceil(lead - NEAR) }, (_, index) => ({
    startSeconds: startSeconds - (lead - index) * beat * pace[0].secondsPerWhole,
    count: (index % perBar) + 1,
  }));
}

/** 6, 9 and 12 are compound: their beat is dotted and divides in three. 3/4 is not. */
export function beatOf({ beats, beatType }: Metre): { beat: number; perBar: number; pulses: number } {
  const isCompound = beats > 3 && beats % 3 === 0;
  return isCompound
    ? { beat: 3 / beatType, perBar: beats / 3, pulses: 3 }
    : { beat: 1 / beatType, perBar: Math.max(1, beats), pulses: 2 };
}
