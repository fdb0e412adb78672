import { LiveRun } from '../audio/live-run';
import type { AudioOutput } from '../audio/output';
import { loadSoundFor, type PlaybackSettings } from '../audio/playback';
import { playedBarAt, type Timeline } from '../score';

export interface PlayerState {
  status: 'idle' | 'preparing' | 'playing' | 'paused';
  /** The last attempt to load the instrument failed. */
  failed: boolean;
  /** Grows with every seek, so that a view can tell a jump from the music moving on. */
  seeks: number;
}

/** Plays one timeline. Positions are in the timeline's own seconds, whatever the speed. */
export class Player {
  readonly timeline: Timeline;
  private readonly output: AudioOutput;
  private readonly listeners = new Set<() => void>();
  private settings: PlaybackSettings;
  private state: PlayerState = { status: 'idle', failed: false, seeks: 0 };
  private run: LiveRun | undefined;
  private restingAt = 0;
  private releaseOutput: (() => void) | undefined;
  /** Tells a start that is still loading whether it has been overtaken. */
  private attempt = 0;

  constructor(output: AudioOutput, timeline: Timeline, settings: PlaybackSettings) {
    this.output = output;
    this.timeline = timeline;
    this.settings = settings;
  }

  readonly getState = (): PlayerState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  position(): number {
    return this.run?.position() ?? this.restingAt;
  }

  /** The current place in `timeline.bars`. */
  playedBar(): number {
    return playedBarAt(this.timeline, this.position());
  }

  /** Call it from a tap or key press, or the browser keeps the sound off. */
  play(): void {
    if (this.isActive() || !this.output.isSupported()) return;
    this.releaseOutput = this.output.claim(() => this.pause());
    this.update({ status: 'preparing', failed: false });
    void this.start();
  }

  pause(): void {
    if (this.isActive()) this.halt('paused', this.position());
  }

  toggle(): void {
    if (this.isActive()) this.pause();
    else this.play();
  }

  seek(seconds: number): void {
    this.stopRun(Math.max(0, Math.min(seconds, this.timeline.durationSeconds)));
    this.update({ status: this.state.status === 'idle' ? 'paused' : this.state.status, seeks: this.state.seeks + 1 });
    if (this.isActive()) void this.start();
  }

  seekToPlayedBar(index: number): void {
    const { bars } = this.timeline;
    this.seek(bars[Math.max(0, Math.min(index, bars.length - 1))]?.startSeconds ?? 0);
  }

  /** Stays in the present pass of a repeat if the bar is in it, and otherwise takes the nearest. */
  seekToBar(bar: number): void {
    const now = this.playedBar();
    const passes = this.timeline.bars.flatMap((played, index) => (played.bar === bar ? [index] : []));
    const hasGoneBack = (from: number, to: number): boolean =>
      this.timeline.bars
        .slice(from, to)
        .some((played, i) => played.bar >= (this.timeline.bars[from + i + 1]?.bar ?? 0));
    const samePass = passes.find((index) => !hasGoneBack(Math.min(index, now), Math.max(index, now)));
    const target = samePass ?? passes.sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0];
    if (target !== undefined) this.seekToPlayedBar(target);
  }

  /** While playing, the old sound goes on until the new one has loaded. While resting, this loads it ahead. */
  configure(settings: PlaybackSettings): void {
    const before = this.settings;
    this.settings = settings;
    if (settings.speed !== before.speed) this.run?.setSpeed(settings.speed);
    const sameSound = settings.instrument === before.instrument && settings.transposition === before.transposition;
    if (this.isActive()) {
      if (!sameSound) void this.start();
    } else if (this.output.isSupported()) {
      // A failure here is met again, and reported, when Play is pressed.
      loadSoundFor(this.output, this.timeline, settings).catch(() => undefined);
    }
  }

  /** Falls silent. The player can be used again afterwards. */
  dispose(): void {
    this.pause();
  }

  private async start(): Promise<void> {
    const attempt = ++this.attempt;
    try {
      const context = this.output.context();
      const [sound] = await Promise.all([loadSoundFor(this.output, this.timeline, this.settings), context.resume()]);
      const run = await LiveRun.prepare(context, this.timeline, sound);
      if (attempt !== this.attempt) return;
      this.stopRun(this.position());
      this.run = run;
      run.start(this.restingAt, this.settings, () => this.halt('idle', 0));
      if (this.run === run) this.update({ status: 'playing' });
    } catch {
      if (attempt === this.attempt) this.halt('paused', this.position(), true);
    }
  }

  private halt(status: 'idle' | 'paused', position: number, failed = false): void {
    this.attempt += 1;
    this.stopRun(position);
    this.releaseOutput?.();
    this.update({ status, failed });
  }

  private stopRun(position: number): void {
    this.run?.dispose();
    this.run = undefined;
    this.restingAt = position;
  }

  private isActive(): boolean {
    return this.state.status === 'playing' || this.state.status === 'preparing';
  }

  private update(changes: Partial<PlayerState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
