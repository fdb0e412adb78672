import type { PitchFrame } from '@stavelight/shared/audio';
import { clamp } from '@stavelight/shared/theory';

/** A pitch that stays within this many cents for this long is a note. The crest of a vibrato is shorter. */
const STILL = { seconds: 0.13, cents: 25, minFrames: 3 };
/** A moving pitch needs one whole cycle of vibrato before its centre is known. */
const CYCLE_SECONDS = 0.19;
/** The needle shows the mean of this long: little for a string that is being tuned, two cycles or more for vibrato. */
const PLAIN_SECONDS = 0.25;
const VIBRATO_SECONDS = 0.7;
/** A pitch whose middle half spreads less is read by its median, which the frames of the attack do not pull at. */
const PLAIN_CENTS = 6;
/** Further than any vibrato swings from its centre. */
const STRAY_CENTS = 340;
/** A centre that has moved this far is another note, which owes nothing to the last one. */
const NEW_NOTE_CENTS = 70;
/** The reading outlasts a change of bow, or a breath. */
const LINGER_SECONDS = 0.4;
/** This share of a stretch of frames must agree. */
const QUORUM = 0.8;
/** Rumble repeats by chance for a cycle or two, but not this clearly. */
const MOVING_MIN_CLARITY = 0.85;
/** A pitch this far below a note that has faded to this share of its peak is hum, or another string ringing along. */
const UNDERTONE = { cents: 1100, levelShare: 0.3 };
/** A level that grows by this factor is a new attack. */
const ATTACK_GROWTH = 1.5;

/** The name goes by the mean of this long, so that a singer who sags for a moment keeps it… */
const NAME_SECONDS = 2;
/** …as long as the needle is no further than this from that mean. */
const NAME_REACH_CENTS = 22;
/** A new note keeps its first name for this long. */
const SETTLE_SECONDS = 1.5 * CYCLE_SECONDS;

export interface HeardPitch {
  hz: number;
  /** A slower mean, by which the note is named. */
  nameHz: number;
}

interface Point {
  time: number;
  /** Above 1 Hz. */
  cents: number | undefined;
  clarity: number;
  level: number;
}

type Heard = Point & { cents: number };

/** Turns the tracker's frames into the pitch that a listener hears: the centre of the vibrato, without stray frames. */
export class SteadyPitch {
  private points: Point[] = [];
  private note: { cents: number; nameCents: number; since: number; lastHeard: number } | undefined;
  /** The last note shown and its loudest moment, until the next attack. */
  private fading: { cents: number; peakLevel: number } | undefined;

  /** The pitch to show after this frame, if any. */
  follow({ time, hz, clarity, level }: PitchFrame): HeardPitch | undefined {
    const point = { time, cents: hz === undefined ? undefined : 1200 * Math.log2(hz), clarity, level };
    this.points = [...this.last(NAME_SECONDS, time), point];
    if (this.note && time - this.note.lastHeard > LINGER_SECONDS) this.note = undefined;

    if (this.last(CYCLE_SECONDS, time).some((each) => level > ATTACK_GROWTH * each.level)) {
      this.fading = undefined;
    }

    const recent = this.recentNote(time);
    if (recent && this.isAnotherNote(centre(recent), level)) {
      this.note = {
        cents: centre(recent),
        nameCents: centre(recent),
        since: (recent[0] as Heard).time,
        lastHeard: time,
      };
    } else if (this.note && isAround(point, this.note.cents)) {
      const { since, cents } = this.note;
      const own = this.points.filter((each): each is Heard => each.time >= since && isAround(each, cents));
      const lastOwn = (seconds: number): Heard[] => own.filter((each) => time - each.time < seconds);
      const hasVibrato = swings(lastOwn(VIBRATO_SECONDS));
      const now = centre(lastOwn(hasVibrato ? VIBRATO_SECONDS : PLAIN_SECONDS));
      // Until there is well over a cycle, each new swing pulls at the mean, and the name would follow it.
      const mean = time - since < SETTLE_SECONDS ? this.note.nameCents : centre(own);
      const nameCents = clamp(mean, { min: now - NAME_REACH_CENTS, max: now + NAME_REACH_CENTS });
      this.note = { cents: now, nameCents, since, lastHeard: time };
    }
    if (this.note) this.fading = { cents: this.note.cents, peakLevel: Math.max(level, this.fading?.peakLevel ?? 0) };
    return this.note && { hz: 2 ** (this.note.cents / 1200), nameHz: 2 ** (this.note.nameCents / 1200) };
  }

  private isAnotherNote(cents: number, level: number): boolean {
    const { fading, note } = this;
    if (fading && cents < fading.cents - UNDERTONE.cents && level < UNDERTONE.levelShare * fading.peakLevel)
      return false;
    return !note || Math.abs(cents - note.cents) > NEW_NOTE_CENTS;
  }

  /** The latest frames, if they make a note by themselves. */
  private recentNote(time: number): Heard[] | undefined {
    // The scrape of a bow counts towards the wait, but silence does not.
    const lately = this.last(STILL.seconds, time);
    const [first, latest] = [lately[0], lately.at(-1)] as [Point, Point];
    const hasSounded = time - first.time > QUORUM * STILL.seconds && first.level > latest.level / 10;
    // What a rough attack gave before its last unpitched frame need not agree with the note.
    const unbroken = lately.slice(lately.findLastIndex(({ cents }) => cents === undefined) + 1);
    const still = (this.note ? [lately] : [lately, unbroken])
      .map(agreeing)
      .find((each) => each.length >= STILL.minFrames && spread(each) < STILL.cents);
    if (hasSounded && still) return still;

    const cycle = this.last(CYCLE_SECONDS, time);
    const moving = agreeing(cycle);
    const isWhole = moving.length >= QUORUM * cycle.length && time - (moving[0]?.time ?? time) > QUORUM * CYCLE_SECONDS;
    return isWhole && median(moving.map(({ clarity }) => clarity)) > MOVING_MIN_CLARITY ? moving : undefined;
  }

  private last(seconds: number, time: number): Point[] {
    return this.points.filter((point) => time - point.time < seconds);
  }
}

/** The pitched frames without the stray ones, or none if those are many. */
function agreeing(points: Point[]): Heard[] {
  const pitches = points.flatMap(({ cents }) => cents ?? []);
  const middle = median(pitches);
  const around = points.filter((point) => isAround(point, middle));
  return around.length >= QUORUM * pitches.length ? around : [];
}

function isAround(point: Point, cents: number): point is Heard {
  return point.cents !== undefined && Math.abs(point.cents - cents) < STRAY_CENTS;
}

/** Vibrato goes there and back, so it travels much further than its ends lie apart. A turning peg goes one way. */
function swings(points: Heard[]): boolean {
  const travel = points.reduce((sum, { cents }, i) => sum + Math.abs(cents - (points[i - 1]?.cents ?? cents)), 0);
  return travel > 2 * spread(points);
}

/** Tapered at both ends once there is more than a cycle, so that a part of a cycle does not pull at the mean. */
function centre(points: Heard[]): number {
  const sorted = points.toSorted((a, b) => a.cents - b.cents);
  const quarter = Math.round(points.length / 4);
  if (spread(sorted.slice(quarter, points.length - quarter)) < PLAIN_CENTS)
    return median(points.map(({ cents }) => cents));
  const seconds = (points.at(-1) as Heard).time - (points[0] as Heard).time;
  const taper = Math.max(0, Math.min(2, (2 * (seconds - CYCLE_SECONDS)) / CYCLE_SECONDS));
  const weights = points.map((_, i) => Math.sin((Math.PI * (i + 0.5)) / points.length) ** taper);
  return sum(points.map(({ cents }, i) => cents * (weights[i] as number))) / sum(weights);
}

function spread(points: Heard[]): number {
  const cents = points.map((point) => point.cents);
  return Math.max(...cents) - Math.min(...cents);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
