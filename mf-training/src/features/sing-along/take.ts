import type { VoicePoint } from '../../common/singing/voice-centre';
import { findDelay, judgeNote, type NoteResult, TAIL_SECONDS } from './judge-take';
import type { ScoreTarget, TakePlan } from './plan-take';

export type MarkedNote = ScoreTarget & NoteResult;

/** Half the tracker's window, and a typical microphone's own delay. */
export const USUAL_DELAY_SECONDS = 0.06;

/** One time through the chosen bars: what was heard, and the notes that have been marked so far. */
export class Take {
  readonly plan: TakePlan;
  /** Timed from the moment the first beat was heard. */
  readonly points: VoicePoint[] = [];
  marked: MarkedNote[] = [];
  delay: number;
  private readonly toleranceCents: number;
  private origin: number | undefined;

  constructor(plan: TakePlan, toleranceCents: number, delay: number) {
    this.plan = plan;
    this.toleranceCents = toleranceCents;
    this.delay = delay;
  }

  /** Seconds into the music that the latest reading belongs to. */
  now(): number {
    return (this.points.at(-1)?.time ?? this.delay) - this.delay;
  }

  isOver(): boolean {
    return (this.points.at(-1)?.time ?? 0) > this.plan.seconds + TAIL_SECONDS;
  }

  /** `position` is what the player is sounding, with the output's latency already taken off. */
  push({ time, midi }: VoicePoint, position: number): void {
    const played = (position - this.plan.from) / this.plan.speed;
    // The position rests during the count-in and after the end, while the audio clock runs on.
    if (played > 0) this.origin ??= time - played;
    if (this.origin === undefined) return;
    this.points.push({ time: time - this.origin, midi });
    for (
      let next = this.plan.targets[this.marked.length];
      next && next.end <= this.now();
      next = this.plan.targets[this.marked.length]
    ) {
      this.marked = [...this.marked, this.mark(next)];
    }
  }

  /** Marks everything again at the delay that fits the whole take. Notes that were not reached stay unmarked. */
  finish(): void {
    const reached = this.isOver() ? this.plan.targets : this.plan.targets.slice(0, this.marked.length);
    this.delay = findDelay(reached, this.points, this.delay);
    this.marked = reached.map((target) => this.mark(target));
  }

  private mark(target: ScoreTarget): MarkedNote {
    const { toleranceCents, delay, plan } = this;
    return { ...target, ...judgeNote(target, this.points, { toleranceCents, delay, isOwnSound: plan.isOwnSound }) };
  }
}
