import { output } from '@stavelight/shared/runtime';
import { LEAD_SECONDS, Stretcher } from './stretcher';
import { contains, positionAfter, type Take } from './take';
import type { Track } from './track';

const WATCH_MS = 100;

/** From Play until Pause. The stretcher joins once it holds the track. */
interface Run {
  release: () => void;
  timer: ReturnType<typeof setInterval>;
  stretcher?: Stretcher;
}

/** An audio worklet cannot be ended, so all players share one. */
const sharedStretcher = (): Promise<Stretcher> => output.sample('stretcher', () => Stretcher.create(output.context()));

/** Plays one track through the speakers, and knows where it is. */
export class LoopPlayer {
  private readonly track: Track;
  private readonly onChange: (isPlaying: boolean) => void;
  private take: Take;
  /** The position is `position` at `time` on the audio clock. Without a time it stands still. */
  private anchor: { position: number; time?: number };
  private run: Run | undefined;
  private lastStretcher: Stretcher | undefined;

  constructor(track: Track, take: Take, onChange: (isPlaying: boolean) => void) {
    this.track = track;
    this.take = take;
    this.onChange = onChange;
    this.anchor = { position: take.isLooping ? take.loop.start : 0 };
  }

  /** Call it from a tap or key press. Rejects if the browser cannot stretch sound. */
  async play(): Promise<void> {
    if (this.run) return;
    const run: Run = {
      release: output.claim(() => this.pause()),
      timer: setInterval(() => this.stopAtEnd(), WATCH_MS),
    };
    this.run = run;
    this.onChange(true);
    try {
      const [stretcher] = await Promise.all([sharedStretcher(), output.context().resume()]);
      this.lastStretcher = stretcher;
      if (this.run === run) await stretcher.load(this.track.channels);
      run.stretcher = stretcher;
      if (this.run === run) this.seek(this.anchor.position);
    } catch (error) {
      this.pause();
      throw error;
    }
  }

  pause(): void {
    const { run } = this;
    if (!run) return;
    this.anchor = { position: this.position() };
    this.run = undefined;
    clearInterval(run.timer);
    run.stretcher?.stop();
    run.release();
    this.onChange(false);
  }

  seek(position: number): void {
    const stretcher = this.run?.stretcher;
    const time = stretcher && output.context().currentTime + LEAD_SECONDS;
    this.anchor = { position, time };
    if (time !== undefined) void stretcher?.play(time, position, this.take);
  }

  /** It plays on from where it is, unless that is now outside the loop. */
  configure(take: Take): void {
    const position = this.positionAt(LEAD_SECONDS);
    this.take = take;
    this.seek(take.isLooping && !contains(take.loop, position) ? take.loop.start : position);
  }

  /** What is being heard, in seconds of the recording. */
  position(): number {
    return this.positionAt(this.run ? -(output.context().outputLatency || 0) : 0);
  }

  dispose(): void {
    this.pause();
    this.lastStretcher?.unload(this.track.channels);
  }

  private positionAt(secondsFromNow: number): number {
    const { position, time } = this.anchor;
    if (time === undefined) return position;
    const heardSeconds = Math.max(0, output.context().currentTime + secondsFromNow - time);
    return Math.min(this.track.seconds, positionAfter(position, heardSeconds, this.take));
  }

  private stopAtEnd(): void {
    if (this.take.isLooping || this.position() < this.track.seconds) return;
    this.pause();
    this.seek(0);
  }
}
