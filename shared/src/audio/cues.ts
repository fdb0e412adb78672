import { type Beat, beatsOf, countInTo, playedBarAt, type SoundedNote, type Timeline } from '../score';
import { soundedNotes } from './mix';
import type { Pass } from './passes';
import type { Timed } from './scheduler';

export type Cue = SoundedNote | Click;

export interface Click extends Beat, Timed {
  isCountIn: boolean;
}

const NEAR = 1e-6;

/** All that may sound in a pass from `position` on, sorted by start. Notes are cut to the pass at both ends. */
export function cuesOf(timeline: Timeline, { to }: Pass, position: number, countsIn: boolean): Cue[] {
  const cues: Cue[] = [];
  for (const note of soundedNotes(timeline)) {
    if (note.startSeconds > to - NEAR) break;
    const end = note.startSeconds + note.durationSeconds;
    if (end < position + NEAR) continue;
    const startSeconds = Math.max(position, note.startSeconds);
    const isWhole = startSeconds === note.startSeconds && end <= to;
    cues.push(isWhole ? note : { ...note, startSeconds, durationSeconds: Math.min(to, end) - startSeconds });
  }

  const bars = timeline.bars.slice(playedBarAt(timeline, position), playedBarAt(timeline, to) + 1);
  const beats = bars.flatMap(beatsOf).filter(({ startSeconds: at }) => at > position - NEAR && at < to - NEAR);
  for (const beat of beats) cues.push({ ...beat, durationSeconds: 0, isCountIn: false });
  for (const beat of countsIn && bars[0] ? countInTo(bars[0]) : [])
    cues.push({ ...beat, durationSeconds: 0, isCountIn: true });
  return cues.sort((a, b) => a.startSeconds - b.startSeconds);
}

export function isClick(cue: Cue): cue is Click {
  return 'isCountIn' in cue;
}
