/** Anything that sounds for a while, in the timeline's seconds. */
export interface Timed {
  startSeconds: number;
  durationSeconds: number;
}

/** Starts a sound at a time on the audio clock, and returns the function that releases it. */
export type Strike<Cue> = (cue: Cue, when: number) => (when: number) => void;

/** Ties a position in the timeline, in its own seconds, to a time on the audio clock. */
export interface Anchor {
  position: number;
  time: number;
  /** 1 plays at the timeline's tempo, 0.5 at half of it. */
  speed: number;
}

/** What is left of a note is not worth striking below this. */
const SHORTEST_SECONDS = 0.02;

/**
 * Hands notes over a little ahead of the audio clock. Releases are handed over as late as
 * strikes are, so a change of speed also stretches the notes that are sounding.
 */
export class Scheduler<Cue extends Timed> {
  private readonly notes: readonly Cue[];
  private readonly strike: Strike<Cue>;
  private anchors: Anchor[];
  private next = 0;
  private held: { end: number; release: (when: number) => void }[] = [];
  /** The audio time up to which everything has been handed over. */
  private horizon: number;

  /** `notes` are sorted by start. Those already sounding at the anchor are struck there. */
  constructor(notes: readonly Cue[], strike: Strike<Cue>, start: Anchor) {
    this.notes = notes;
    this.strike = strike;
    this.anchors = [start];
    this.horizon = start.time;
  }

  /** When a position that has not been handed over yet will be reached. */
  readonly timeOf = (position: number): number => {
    const anchor = this.anchors.at(-1) as Anchor;
    return anchor.time + (position - anchor.position) / anchor.speed;
  };

  scheduleUntil(time: number, now = 0): void {
    if (time <= this.horizon) return;
    const { timeOf } = this;
    const earliest = Math.max(now, this.horizon);

    for (let note = this.notes[this.next]; note && timeOf(note.startSeconds) < time; note = this.notes[++this.next]) {
      const end = note.startSeconds + note.durationSeconds;
      const isLate = timeOf(note.startSeconds) < earliest - 1e-6;
      if (isLate && timeOf(end) < earliest + SHORTEST_SECONDS) continue;
      const when = Math.max(earliest, timeOf(note.startSeconds));
      this.held.push({ end, release: this.strike(note, when) });
    }
    this.held = this.held.filter(({ end, release }) => {
      const goesOn = timeOf(end) >= time;
      if (!goesOn) release(Math.max(earliest, timeOf(end)));
      return goesOn;
    });
    this.horizon = time;
  }

  /** Takes effect where the notes already handed over end, so nothing is struck twice or left out. */
  setSpeed(speed: number, now: number): void {
    const anchor = { position: this.positionAt(this.horizon), time: this.horizon, speed };
    const current = this.anchors.findLastIndex(({ time }) => time <= now - 1);
    this.anchors = [...this.anchors.slice(Math.max(0, current)), anchor];
  }

  positionAt(time: number): number {
    const anchor = this.anchors.findLast((one) => one.time <= time) ?? (this.anchors[0] as Anchor);
    return anchor.position + Math.max(0, time - anchor.time) * anchor.speed;
  }

  releaseAll(when: number): void {
    for (const { release } of this.held.splice(0)) release(when);
  }
}
