import { playedSpan, type Timeline } from '../score';
import type { PlaybackSettings, Round } from './playback';

/** One time through the piece or its loop, in the timeline's seconds. */
export interface Pass extends Round {
  from: number;
  to: number;
  countsIn: boolean;
}

export function passAt(timeline: Timeline, settings: PlaybackSettings, index: number): Pass {
  const { speed, transposition, trainer, rounds, loop, countIn = false, loopCountIn = false } = settings;
  const span = loop && playedSpan(timeline, loop);
  const trained = trainer ? Math.max(speed, Math.min(trainer.target, speed + index * trainer.step)) : speed;
  return {
    ...(rounds?.[Math.min(index, rounds.length - 1)] ?? { speed: trained, transposition }),
    from: (span && timeline.bars[span.from]?.startSeconds) ?? 0,
    to: (span && timeline.bars[span.to]?.startSeconds) ?? timeline.durationSeconds,
    countsIn: span ? loopCountIn : countIn,
  };
}

/** A loop goes on for ever, unless rounds count its passes. */
export function passCount(settings: PlaybackSettings): number {
  return settings.loop && !settings.rounds?.length ? Infinity : distinctPasses(settings);
}

/** The passes up to the one from which nothing changes any more. */
export function distinctPasses({ speed, trainer, rounds }: PlaybackSettings): number {
  if (rounds?.length) return rounds.length;
  return trainer && trainer.step > 0 ? 1 + Math.max(0, Math.ceil((trainer.target - speed) / trainer.step - 1e-6)) : 1;
}

export function transpositionsOf({ transposition, rounds }: PlaybackSettings): number[] {
  return rounds?.length ? [...new Set(rounds.map((round) => round.transposition))] : [transposition];
}
