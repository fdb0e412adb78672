import { Autocorrelator } from 'pitchy';

/** A delay after which the sound repeats itself. */
export interface Period {
  /** In samples, with a fraction. */
  lag: number;
  /** 1 for a perfect repeat, near 0 for noise. */
  clarity: number;
}

/** Peaks below this are never the pitch, and are not worth interpolating. */
const MIN_PEAK = 0.3;
/** Beyond this lag a peak is wide enough for a parabola through three samples. */
const SINC_BELOW_LAG = 200;
const SINC_HALF_WIDTH = 8;

/** McLeod's normalised square difference function of one window, with its peaks located between samples. */
export class Periodicity {
  readonly size: number;
  private readonly maxLag: number;
  private readonly correlator: Autocorrelator<Float64Array>;
  private readonly curve: Float64Array;

  constructor(size: number, maxLag: number) {
    this.size = size;
    this.maxLag = Math.floor(maxLag);
    this.correlator = Autocorrelator.forFloat64Array(size);
    this.curve = new Float64Array(size);
  }

  /** The highest point of each positive lobe in the last `size` samples, shortest lag first. */
  analyse(samples: Float32Array): Period[] {
    const window = samples.subarray(samples.length - this.size);
    const { curve, size, maxLag } = this;
    this.correlator.autocorrelate(window, curve);
    let energy = 2 * (curve[0] as number);
    for (let lag = 0; lag <= maxLag + SINC_HALF_WIDTH; lag++) {
      curve[lag] = energy > 1e-12 ? (2 * (curve[lag] as number)) / energy : 0;
      energy -= (window[lag] as number) ** 2 + (window[size - 1 - lag] as number) ** 2;
    }

    const periods: Period[] = [];
    let lag = 1;
    while (lag < maxLag && this.at(lag) > 0) lag++;
    while (lag < maxLag) {
      while (lag < maxLag && this.at(lag) <= 0) lag++;
      let top = lag;
      for (; lag < maxLag && this.at(lag) > 0; lag++) if (this.at(lag) > this.at(top)) top = lag;
      if (top < maxLag - 1 && this.at(top) > MIN_PEAK) periods.push(this.peakAt(top, top < SINC_BELOW_LAG));
    }
    return periods;
  }

  /**
   * The period measured over as many cycles as the window holds, which divides the error by their number.
   * The count doubles step by step, so that each peak is looked for where the last one says it must be.
   */
  refine({ lag, clarity }: Period): number {
    let period = lag;
    for (let cycles = 1; cycles * period < this.maxLag; cycles *= 2) {
      let top = Math.round(cycles * period);
      while (top < this.maxLag && this.at(top + 1) > this.at(top)) top++;
      while (top > 1 && this.at(top - 1) > this.at(top)) top--;
      const peak = this.peakAt(top, true);
      if (peak.clarity < 0.9 * clarity || Math.abs(peak.lag - cycles * period) > period / 8) break;
      period = peak.lag / cycles;
    }
    return period;
  }

  private at(lag: number): number {
    return this.curve[Math.abs(lag)] as number;
  }

  private peakAt(top: number, isNarrow: boolean): Period {
    const rough = vertex(top, 1, (lag) => this.at(lag));
    return isNarrow ? vertex(rough.lag, 0.25, (lag) => this.between(lag)) : rough;
  }

  /** Band-limited interpolation. The peak of a high, bright note falls between two samples that are both far below it. */
  private between(lag: number): number {
    const first = Math.floor(lag) - SINC_HALF_WIDTH + 1;
    let sum = 0;
    let weights = 0;
    for (let i = first; i < first + 2 * SINC_HALF_WIDTH; i++) {
      const x = Math.PI * (lag - i);
      const weight = x === 0 ? 1 : (Math.sin(x) / x) * Math.cos(x / (2 * SINC_HALF_WIDTH)) ** 2;
      sum += weight * this.at(i);
      weights += weight;
    }
    return sum / weights;
  }
}

/** The top of the parabola through three points around `centre`. */
function vertex(centre: number, step: number, valueAt: (lag: number) => number): Period {
  const [before, middle, after] = [valueAt(centre - step), valueAt(centre), valueAt(centre + step)];
  const bend = before - 2 * middle + after;
  const offset = bend < 0 ? Math.max(-1, Math.min(1, (before - after) / (2 * bend))) : 0;
  return { lag: centre + step * offset, clarity: Math.min(1, middle - ((before - after) * offset) / 4) };
}
