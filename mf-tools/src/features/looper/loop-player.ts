import { output } from '@stavelight/shared/runtime';
import { LoopStream } from './loop-stream';
import { positionWithin, type Take } from './take';
import type { Track } from './track';

/** Plays, pauses and seeks one track, and gives way to other players. */
export class LoopPlayer {
  private readonly track: Track;
  private readonly onChange: (isPlaying: boolean) => void;
  private take: Take;
  private pausedAt: number;
  private stream: LoopStream | undefined;
  private release: (() => void) | undefined;

  constructor(track: Track, take: Take, onChange: (isPlaying: boolean) => void) {
    this.track = track;
    this.take = take;
    this.onChange = onChange;
    this.pausedAt = positionWithin(0, take);
  }

  /** Call it from a tap or key press. */
  play(): void {
    if (this.stream) return;
    void output.context().resume();
    this.release = output.claim(() => this.pause());
    this.streamFrom(this.pausedAt);
    this.onChange(true);
  }

  pause(): void {
    this.pausedAt = positionWithin(this.position(), this.take);
    this.stream?.dispose();
    this.stream = undefined;
    this.release?.();
    this.onChange(false);
  }

  seek(position: number): void {
    this.pausedAt = position;
    if (this.stream) this.streamFrom(position);
  }

  configure(take: Take): void {
    this.take = take;
    this.pausedAt = positionWithin(this.pausedAt, take);
    this.stream?.update(take);
  }

  /** What is being heard, in seconds of the recording. */
  position(): number {
    return Math.max(0, Math.min(this.track.seconds, this.stream?.position() ?? this.pausedAt));
  }

  private streamFrom(position: number): void {
    this.stream?.dispose();
    this.stream = new LoopStream(output.context(), this.track, this.take, position, () => {
      this.pause();
      this.seek(0);
    });
  }
}
