import { Periodicity } from './periodicity';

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

export class PitchTracker {
  readonly windowSize = 4096;
  private readonly sampleRate: number;
  private readonly short = new Periodicity(2048, 1100);
  private readonly long = new Periodicity(4096, 1800);

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
  }

  read(samples: Float32Array, time: number): PitchFrame {
    const level = Math.sqrt(samples.subarray(-2048).reduce((sum, x) => sum + x * x, 0) / 2048);
    for (const window of level > 0.001 ? [this.short, this.long] : []) {
      const periods = window.analyse(samples);
      const best = Math.max(...periods.map(({ clarity }) => clarity));
      const period = periods.find(({ clarity }) => clarity > 0.93 * best);
      if (period && best > 0.8) return { time, hz: this.sampleRate / window.refine(period), clarity: best, level };
    }
    return { time, hz: undefined, clarity: 0, level };
  }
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
