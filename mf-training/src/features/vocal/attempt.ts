import { HOLD_SECONDS, Hold } from '../../common/singing/hold';
import { median, nearestOctave, VoiceCentre, type VoicePoint } from '../../common/singing/voice-centre';

const SECONDS_PER_NOTE = 5;
/** How long the clock waits for a singer to find the note in their head. */
const THINKING_SECONDS = 5;
/** Less sound than this is a cough, not an answer. */
const MIN_SUNG_SECONDS = 0.3;
const FRAME_SECONDS = 0.02;

export type Verdict =
  /** `cents` has the centre of each note against its target. */
  | { kind: 'right'; octave: number; cents: number[] }
  /** The note at `index` was sung `cents` too high, or too low if negative. */
  | { kind: 'off'; index: number; cents: number }
  /** The note at `index` was found but not held, or not reached in time. */
  | { kind: 'short' | 'unfinished'; index: number }
  | { kind: 'silent' };

export interface Progress {
  /** The target that is being sung. */
  index: number;
  /** 0 to 1. */
  held: number;
  /** The octave in which the singer has answered: -1, 0 or 1. */
  octave: number;
  /** The centre of the voice against the target in that octave. */
  cents: number | undefined;
  verdict: Verdict | undefined;
}

/**
 * Judges one try at singing notes in order. The first may be sung an octave away, and then the others must be too, so
 * that an interval keeps its size and direction.
 */
export class Attempt {
  private readonly targets: number[];
  private readonly toleranceCents: number;
  private readonly centre = new VoiceCentre();
  private readonly matchedCents: number[] = [];
  private hold = new Hold();
  /** Centres heard for the present target. */
  private heard: number[] = [];
  private octave = 0;
  private listenedSeconds = 0;
  private firstSoundAt = Number.POSITIVE_INFINITY;
  private verdict: Verdict | undefined;

  constructor(targets: number[], toleranceCents: number) {
    this.targets = targets;
    this.toleranceCents = toleranceCents;
  }

  push(point: VoicePoint): Progress {
    const centre = this.centre.push(point);
    if (!this.verdict) this.judge(point.time, centre);
    return {
      index: this.index(),
      held: Math.min(1, this.hold.seconds / HOLD_SECONDS),
      octave: this.octave,
      cents: centre === undefined ? undefined : this.centsOff(centre),
      verdict: this.verdict,
    };
  }

  isOver(): boolean {
    return this.verdict !== undefined;
  }

  private judge(time: number, centre: number | undefined): void {
    if (centre !== undefined) {
      this.firstSoundAt = Math.min(this.firstSoundAt, this.listenedSeconds);
      if (this.matchedCents.length === 0) this.octave = nearestOctave(centre, this.target());
      if (!this.isLastNoteStill(centre)) this.heard.push(centre);
    }
    this.hold.update(time, centre !== undefined && Math.abs(this.centsOff(centre)) <= this.toleranceCents);
    this.listenedSeconds += this.hold.step;

    const used = this.listenedSeconds - Math.min(this.firstSoundAt, THINKING_SECONDS);
    const allowed = SECONDS_PER_NOTE * (Number.isFinite(this.firstSoundAt) ? this.targets.length : 1);
    if (this.hold.seconds >= HOLD_SECONDS) this.match();
    // Nobody is cut off in the middle of a note that is right.
    else if (used > allowed && this.hold.seconds === 0) this.verdict = this.diagnose();
  }

  private match(): void {
    const held = this.heard.slice(-Math.round(HOLD_SECONDS / FRAME_SECONDS));
    this.matchedCents.push(held.length > 0 ? this.centsOff(median(held)) : 0);
    if (this.matchedCents.length === this.targets.length) {
      this.verdict = { kind: 'right', octave: this.octave, cents: this.matchedCents };
      return;
    }
    this.hold = new Hold();
    this.heard = [];
  }

  private diagnose(): Verdict {
    const index = this.index();
    if (this.heard.length * FRAME_SECONDS < MIN_SUNG_SECONDS)
      return index === 0 ? { kind: 'silent' } : { kind: 'unfinished', index };
    const sung = mostSung(this.heard);
    if (index === 0) this.octave = nearestOctave(sung, this.target());
    const cents = this.centsOff(sung);
    return Math.abs(cents) <= this.toleranceCents ? { kind: 'short', index } : { kind: 'off', index, cents };
  }

  /** A singer goes on for a moment after a note is accepted. That is not their try at the next one. */
  private isLastNoteStill(centre: number): boolean {
    const last = this.targets[this.index() - 1];
    const hasMoved = this.heard.length > 0 || last === undefined || last === this.target();
    return !hasMoved && Math.abs(centre - last - 12 * this.octave) < 0.5;
  }

  private centsOff(centre: number): number {
    return 100 * (centre - this.target() - 12 * this.octave);
  }

  private index(): number {
    return Math.min(this.matchedCents.length, this.targets.length - 1);
  }

  private target(): number {
    return this.targets[this.index()] as number;
  }
}

/** The pitch on which the voice spent most time, which a median of two different tries would not be. */
function mostSung(centres: number[]): number {
  const around = (pitch: number): number[] => centres.filter((centre) => Math.abs(centre - pitch) < 0.4);
  const candidates = [...new Set(centres.map((centre) => Math.round(4 * centre) / 4))].map(around);
  return median(candidates.reduce((best, each) => (each.length > best.length ? each : best)));
}
