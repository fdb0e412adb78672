import { bandKey, loadSounds } from '../audio/band';
import type { Moment } from '../audio/conductor';
import { LiveRun } from '../audio/live-run';
import type { AudioOutput } from '../audio/output';
import { type Pass, passAt, passCount } from '../audio/passes';
import type { PlaybackSettings } from '../audio/playback';
import { playedBarAt, type Timeline } from '../score';
import { findPlayedBar, samePlace } from './find-place';

export interface PlayerState extends Omit<Moment, 'position'> {
  status: 'idle' | 'preparing' | 'playing' | 'paused';
  /** The last attempt to load the instruments failed. */
  failed: boolean;
  /** Grows with every seek, so that a view can tell a jump from the music moving on. */
  seeks: number;
  /** Grows each time the last pass is played to its end. */
  finishes: number;
  timeline: Timeline;
}

/** Plays a timeline. Positions are in the timeline's own seconds, whatever the speed. */
export class Player {
  private readonly output: AudioOutput;
  private readonly listeners = new Set<() => void>();
  private settings: PlaybackSettings;
  private state: PlayerState;
  private run: LiveRun | undefined;
  private restingAt: number;
  private releaseOutput: (() => void) | undefined;
  /** Tells a start that is still loading whether it has been overtaken. */
  private attempt = 0;

  constructor(output: AudioOutput, timeline: Timeline, settings: PlaybackSettings) {
    const { from, speed, transposition } = passAt(timeline, settings, 0);
    this.output = output;
    this.settings = settings;
    this.restingAt = from;
    const counts = { seeks: 0, finishes: 0, pass: 0, countIn: 0 };
    this.state = { status: 'idle', failed: false, timeline, speed, transposition, ...counts };
  }

  get timeline(): Timeline {
    return this.state.timeline;
  }

  readonly getState = (): PlayerState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  position(): number {
    return this.run?.moment()?.position ?? this.restingAt;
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

  /** A seek to before a loop leads into it; one to after it goes to its start. */
  seek(seconds: number, pass = this.state.pass): void {
    const { from, to } = this.pass(pass);
    this.stopRun(this.settings.loop && seconds >= to ? from : Math.max(0, Math.min(seconds, to)));
    const { status, seeks } = this.state;
    this.update({ status: status === 'idle' ? 'paused' : status, seeks: seeks + 1, ...this.resting(pass) });
    if (this.isActive()) void this.start();
  }

  /** To the start of the first pass. */
  rewind(): void {
    this.seek(this.pass(0).from, 0);
  }

  seekToPlayedBar(index: number): void {
    const { bars } = this.timeline;
    this.seek(bars[Math.max(0, Math.min(index, bars.length - 1))]?.startSeconds ?? 0);
  }

  /** Stays in the loop, or in the present pass of a repeat, if the bar is in it. Otherwise takes the nearest. */
  seekToBar(bar: number): void {
    const target = findPlayedBar(this.timeline, bar, this.playedBar(), this.settings.loop);
    if (target !== undefined) this.seekToPlayedBar(target);
  }

  /** While playing, the old sound goes on until the new one has loaded. While resting, this loads it ahead. */
  configure(settings: PlaybackSettings): void {
    const [before, { timeline }, was] = [this.settings, this, this.pass()];
    this.settings = settings;
    const course = ({ speed, trainer, rounds }: PlaybackSettings): string =>
      JSON.stringify([trainer && [speed, trainer], rounds?.length]);
    const pass = course(before) === course(settings) ? Math.min(this.state.pass, passCount(settings) - 1) : 0;
    const now = this.pass(pass);
    const [position, isNewLoop] = [this.position(), now.from !== was.from || now.to !== was.to];
    const hasNewStart = !this.isActive() && (now.from !== was.from || !before.loop);

    if (isNewLoop && settings.loop && (hasNewStart || position < now.from || position >= now.to)) {
      this.seek(now.from, 0);
    } else if (this.isActive()) {
      const isSamePass = pass === this.state.pass && !isNewLoop && now.transposition === was.transposition;
      this.run?.configure(settings);
      if (!isSamePass || bandKey(timeline, before) !== bandKey(timeline, settings))
        void this.start(isNewLoop ? 0 : pass);
    } else {
      this.update(this.resting(pass));
    }
    if (!this.isActive()) this.preload();
  }

  /** For a score that has been edited. The player stays in its bar, and goes on playing. */
  setTimeline(timeline: Timeline): void {
    if (timeline === this.timeline) return;
    this.stopRun(samePlace(this.timeline, timeline, this.position()));
    this.update({ timeline });
    if (this.isActive()) void this.start();
  }

  /** Falls silent. The player can be used again afterwards. */
  dispose(): void {
    this.pause();
  }

  private preload(): void {
    // A failure here is met again, and reported, when Play is pressed.
    if (this.output.isSupported()) loadSounds(this.output, this.timeline, this.settings).catch(() => undefined);
  }

  private async start(newPass?: number): Promise<void> {
    const [attempt, { timeline, settings }] = [++this.attempt, this];
    try {
      const context = this.output.context();
      const [sounds] = await Promise.all([loadSounds(this.output, timeline, settings), context.resume()]);
      const run = await LiveRun.prepare(context, timeline, settings, sounds);
      if (attempt !== this.attempt) return run.dispose();
      const [pass, mayCountIn] = [newPass ?? this.state.pass, !this.run];
      const { from, to } = this.pass(pass);
      this.stopRun(this.position() < to ? this.position() : from);
      this.run = run;
      run.start({ pass, position: this.restingAt, mayCountIn }, this.settings, (hasEnded) => this.tick(run, hasEnded));
      this.update({ status: 'playing', ...this.resting(pass) });
    } catch {
      if (attempt === this.attempt) this.halt('paused', this.position(), { failed: true });
    }
    return undefined;
  }

  private tick(run: LiveRun, hasEnded: boolean): void {
    const { position: _, ...moment } = run.moment() as Moment;
    if (hasEnded) this.halt('idle', this.pass(0).from, { ...this.resting(0), finishes: this.state.finishes + 1 });
    else this.update(moment);
  }

  private halt(status: 'idle' | 'paused', position: number, changes?: Partial<PlayerState>): void {
    this.attempt += 1;
    this.stopRun(position);
    this.releaseOutput?.();
    this.update({ status, failed: false, countIn: 0, ...changes });
  }

  private stopRun(position: number): void {
    this.run?.dispose();
    this.run = undefined;
    this.restingAt = position;
  }

  private pass(index = this.state.pass): Pass {
    return passAt(this.timeline, this.settings, index);
  }

  private resting(pass: number): Omit<Moment, 'position'> {
    const { speed, transposition } = this.pass(pass);
    return { pass, speed, transposition, countIn: 0 };
  }

  private isActive(): boolean {
    return this.state.status === 'playing' || this.state.status === 'preparing';
  }

  private update(changes: Partial<PlayerState>): void {
    if (Object.entries(changes).every(([name, value]) => this.state[name as keyof PlayerState] === value)) return;
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
