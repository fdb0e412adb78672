import { choosePeriod } from './choose-period';
import { filter } from './filter';
import { type Period, Periodicity } from './periodicity';
import { RingingNote } from './ringing-note';

/** What the microphone heard at one moment. */
export interface PitchFrame {
  /** Seconds on the audio clock, at the end of the analysed sound. */
  time: number;
  /** Not smoothed, so it shows vibrato. `undefined` for silence and noise. */
  hz: number | undefined;
  /** 1 for a perfectly periodic sound. */
  clarity: number;
  /** Root mean square, where 1 is full scale. */
  level: number;
}

export const FRAME_SECONDS = 0.02;

/** A little under A0, and over C8. */
const RANGE_HZ = { min: 26.5, max: 4500 };
/** A voice needs a short window to be followed, and a bass string a long one to be found. */
const SHORT_SECONDS = 0.0426;
const LONG_SECONDS = 0.0852;
/** Lets the filters settle before the window begins. */
const RUN_IN_SECONDS = 0.04;
/** Below this the short window holds too few cycles to be trusted alone. */
const BASS_HZ = 100;
const RUMBLE_HZ = 35;
/** A voice in noise is clearer without what lies above this. */
const HISS_HZ = 1500;
/** The knock of a hammer or a finger can outweigh a high note. */
const THUMP = { belowHz: 500, notesAboveHz: 800, minClarity: 0.9 };
/** A trained voice rings so strongly near 3 kHz that this can pass for the note. `drift` allows for vibrato. */
const FORMANT = { aboveHz: 1800, cutHz: 900, drift: 0.12 };
/** The long window may be this much less clear than the short one, and still be believed. */
const BASS_ALLOWANCE = 0.02;
/** If the run-in is this much quieter than the long window, the attack is inside them and would bend the reading. */
const ATTACK_LEVEL_SHARE = 0.4;
const MIN_CLARITY = 0.8;
/** A note must begin above the first level, and is then followed down to the second. */
const START_LEVEL = 0.003;
const FADED_LEVEL = 0.0004;

interface Found {
  window: Periodicity;
  periods: Period[];
  period: Period;
}

/** Finds the pitch of one voice or instrument in successive, overlapping windows of sound. */
export class PitchTracker {
  /** How many samples `read` takes. */
  readonly windowSize: number;
  private readonly sampleRate: number;
  private readonly short: Periodicity;
  private readonly long: Periodicity;
  private readonly sound: Float32Array;
  private readonly band: Float32Array;
  private note: RingingNote | undefined;

  constructor(sampleRate: number) {
    const count = (seconds: number): number => Math.round(seconds * sampleRate);
    this.sampleRate = sampleRate;
    this.windowSize = count(RUN_IN_SECONDS + LONG_SECONDS);
    this.short = new Periodicity(count(SHORT_SECONDS), count(SHORT_SECONDS * 0.4));
    this.long = new Periodicity(count(LONG_SECONDS), sampleRate / RANGE_HZ.min);
    this.sound = new Float32Array(this.windowSize);
    this.band = new Float32Array(this.windowSize);
  }

  read(samples: Float32Array, time: number): PitchFrame {
    const sound = filter('high-pass', RUMBLE_HZ / this.sampleRate, samples, this.sound);
    const level = levelOf(sound.subarray(-this.short.size));
    const longLevel = levelOf(sound.subarray(-this.long.size));
    const unpitched = { time, hz: undefined, clarity: 0, level };
    if (this.note?.isOver(time, longLevel)) this.note = undefined;

    const found = level > (this.note ? FADED_LEVEL : START_LEVEL) && this.findInAnyBand(sound);
    if (!found) return unpitched;
    const { window, periods } = found;
    if (window === this.long && levelOf(sound.subarray(0, -window.size)) < ATTACK_LEVEL_SHARE * longLevel) {
      return unpitched;
    }

    const period = this.note?.prefer(found.period, periods, time, longLevel) ?? found.period;
    const lag = window.refine(period);
    const hz = this.sampleRate / lag;
    if (this.note?.has(lag)) this.note.hear(lag, periods, time, longLevel);
    else if (level < START_LEVEL || hz > RANGE_HZ.max) return unpitched;
    else if (!this.note?.outlastsOtherPitch(time)) this.note = new RingingNote(lag, time, longLevel);
    return { time, hz, clarity: period.clarity, level };
  }

  private findInAnyBand(sound: Float32Array): Found | undefined {
    const { sampleRate, band } = this;
    const found = this.find(sound) ?? this.find(filter('low-pass', HISS_HZ / sampleRate, sound, band));
    if (found) return this.findUnderFormant(found, sound) ?? found;
    const high = findIn(this.short, filter('high-pass', THUMP.belowHz / sampleRate, sound, band));
    const isHighNote = high && sampleRate / high.period.lag > THUMP.notesAboveHz;
    return isHighNote && high.period.clarity > THUMP.minClarity ? high : undefined;
  }

  /** The note that was sounding, if it is still there below a pitch that is suddenly far higher. */
  private findUnderFormant({ period }: Found, sound: Float32Array): Found | undefined {
    const { note, sampleRate } = this;
    if (!note || note.has(period.lag) || sampleRate / period.lag < FORMANT.aboveHz) return undefined;
    const low = findIn(this.short, filter('low-pass', FORMANT.cutHz / sampleRate, sound, this.band));
    return low && note.has(low.period.lag, FORMANT.drift) ? low : undefined;
  }

  private find(sound: Float32Array): Found | undefined {
    const short = findIn(this.short, sound);
    const long = findIn(this.long, sound);
    if (!short || !long) return short ?? long;
    const isBass = this.sampleRate / long.period.lag < BASS_HZ;
    // While one note gives way to the next, the long window holds both, and repeats at a lag common to them.
    return isBass && long.period.clarity > short.period.clarity - BASS_ALLOWANCE ? long : short;
  }
}

function findIn(window: Periodicity, sound: Float32Array): Found | undefined {
  const periods = window.analyse(sound);
  const period = choosePeriod(periods);
  return period && period.clarity > MIN_CLARITY ? { window, periods, period } : undefined;
}

function levelOf(samples: Float32Array): number {
  let sum = 0;
  for (const sample of samples) sum += sample * sample;
  return Math.sqrt(sum / samples.length);
}

/** The frames that a microphone would give for a recording. */
export function trackPitch(samples: Float32Array, sampleRate: number): PitchFrame[] {
  const tracker = new PitchTracker(sampleRate);
  const padded = new Float32Array(tracker.windowSize + samples.length);
  padded.set(samples, tracker.windowSize);
  const hop = Math.round(FRAME_SECONDS * sampleRate);
  return Array.from({ length: Math.floor(samples.length / hop) }, (_, index) => {
    const end = (index + 1) * hop;
    return tracker.read(padded.subarray(end, end + tracker.windowSize), end / sampleRate);
  });
}
