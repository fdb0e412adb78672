import { centreOf, nearestOctave, type VoicePoint } from '../../common/singing/voice-centre';

/** A note to be sung. Times are real seconds from the start of the take. */
export interface Target {
  midi: number;
  start: number;
  end: number;
}

export type Mark = 'right' | 'sharp' | 'flat' | 'missed';

export interface NoteResult {
  mark: Mark;
  /** Absent when nothing was heard. */
  cents?: number;
  octave?: number;
}

export interface Judging {
  toleranceCents: number;
  /** How much later than its time a note is read. */
  delay?: number;
  /** Whether the app itself sounds this pitch at this time, through speakers that the microphone hears. */
  isOwnSound?: (midi: number, time: number) => boolean;
}

/** The way into a note (its consonant and scoop) and the way out of it are not judged. */
const ONSET = { share: 0.25, seconds: 0.15 };
const RELEASE = { share: 0.15, seconds: 0.25 };
const MIN_VOICED_SHARE = 0.4;
/** Further off than this, another note was sung. */
const WRONG_NOTE_CENTS = 250;
/** A note shorter than two cycles of vibrato has no centre to speak of: it need only be nearest to its own pitch. */
const SHORT_NOTE = { seconds: 0.4, toleranceCents: 50 };
/** Covers Bluetooth headphones, whose delay many browsers do not report. */
const MAX_DELAY_SECONDS = 0.4;
const DELAY_STEP_SECONDS = 0.02;

/** `points` are in order of time. A note counts in its own octave and in the ones above and below. */
export function judgeNote({ midi, start, end }: Target, points: VoicePoint[], judging: Judging): NoteResult {
  const { toleranceCents, delay = 0, isOwnSound } = judging;
  const length = end - start;
  const from = start + Math.min(ONSET.share * length, ONSET.seconds);
  const to = end - Math.min(RELEASE.share * length, RELEASE.seconds);
  const heard = between(points, from + delay, to + delay);
  const sung = heard.flatMap((point) =>
    point.midi === undefined || isOwnSound?.(point.midi, point.time - delay) ? [] : [point.midi],
  );
  if (sung.length === 0 || sung.length < MIN_VOICED_SHARE * heard.length) return { mark: 'missed' };

  const centre = centreOf(sung);
  const octave = nearestOctave(centre, midi);
  const cents = 100 * (centre - midi - 12 * octave);
  const allowed = length < SHORT_NOTE.seconds ? Math.max(toleranceCents, SHORT_NOTE.toleranceCents) : toleranceCents;
  if (Math.abs(cents) <= allowed) return { mark: 'right', cents, octave };
  if (Math.abs(cents) > WRONG_NOTE_CENTS) return { mark: 'missed', cents, octave };
  return { mark: cents > 0 ? 'sharp' : 'flat', cents, octave };
}

/**
 * The delay at which the singing lines up best with the notes: what the headphones and the microphone add beyond what
 * the browser reports. `known` stands unless another delay fits clearly better.
 */
export function findDelay(targets: Target[], points: VoicePoint[], known: number): number {
  const agreement = (delay: number): number =>
    targets.reduce((total, { midi, start, end }) => {
      const isOnNote = ({ midi: sung }: VoicePoint): boolean =>
        sung !== undefined && Math.abs(sung - midi - 12 * nearestOctave(sung, midi)) < 0.8;
      return total + between(points, start + delay, end + delay).filter(isOnNote).length;
    }, 0);
  let best = { delay: known, agreement: 1.03 * agreement(known) + 3 };
  for (let delay = 0; delay <= MAX_DELAY_SECONDS + 1e-9; delay += DELAY_STEP_SECONDS) {
    const found = agreement(delay);
    if (found > best.agreement) best = { delay, agreement: found };
  }
  return best.delay;
}

/** How long to go on listening after the last note. */
export const TAIL_SECONDS = MAX_DELAY_SECONDS;

function between(points: VoicePoint[], from: number, to: number): VoicePoint[] {
  const firstFrom = (time: number): number => {
    let [low, high] = [0, points.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((points[middle] as VoicePoint).time < time) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return points.slice(firstFrom(from), firstFrom(to));
}
