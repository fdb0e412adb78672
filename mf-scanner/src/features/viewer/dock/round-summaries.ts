import { type PlaybackSettings, passAt } from '@stavelight/shared/audio';
import { playedBarAt, type Timeline } from '@stavelight/shared/score';
import type { RoundEntry } from '../settings/view-settings';

/** Times are in real seconds, without count-ins. */
export interface RoundSummary {
  /** The first of its passes. */
  pass: number;
  startSeconds: number;
  totalSeconds: number;
  secondsPerBar: number;
}

export function roundSummaries(rounds: RoundEntry[], timeline: Timeline, playback: PlaybackSettings): RoundSummary[] {
  let [pass, startSeconds] = [0, 0];
  return rounds.map(({ times }) => {
    const { from, to, speed } = passAt(timeline, playback, pass);
    const bars = timeline.bars.slice(playedBarAt(timeline, from));
    const fullBar = bars.find(({ isUpbeat }) => !isUpbeat) ?? bars[0];
    const totalSeconds = (times * (to - from)) / speed;
    const summary = { pass, startSeconds, totalSeconds, secondsPerBar: (fullBar?.durationSeconds ?? 0) / speed };
    [pass, startSeconds] = [pass + times, startSeconds + totalSeconds];
    return summary;
  });
}
