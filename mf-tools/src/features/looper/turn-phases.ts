import { FRAME_SAMPLES, type Spectrum } from './spectrum';

/** How far each frequency's phase is turned from that of the recording, in radians. */
export type Turns = Float32Array;

export const BINS = FRAME_SAMPLES / 2;
/** A partial whose power grows by this factor from one frame to the next is an attack, which is best left as it is. */
const ATTACK_GROWTH = 6;

const powers = new Float32Array(BINS);

export interface Frames {
  /** The frame to be played, and the one that was played before it. */
  current: Spectrum;
  previous: Spectrum;
  /** The frame that comes before `current` in the recording. At normal speed it is `previous`, and nothing turns. */
  natural: Spectrum;
}

/**
 * Turns each partial of a frame so that it continues the one before, wherever in the recording that was. The bins
 * around a peak, and both channels, turn together: that keeps the partial's shape and its place in the stereo image.
 */
export function turnPhases(
  { current, previous, natural }: Frames,
  before: Turns,
): { spectrum: Spectrum; turns: Turns } {
  const spectrum = current.slice();
  const turns = new Float32Array(BINS);
  for (let bin = 1; bin < BINS; bin++) powers[bin] = powerAt(current, bin);

  for (let from = 1; from < BINS; ) {
    let peak = from;
    while (peak + 1 < BINS && (powers[peak + 1] as number) >= (powers[peak] as number)) peak++;
    let to = peak + 1;
    while (to < BINS && (powers[to] as number) < (powers[to - 1] as number)) to++;

    const isAttack = (powers[peak] as number) > ATTACK_GROWTH * powerAt(previous, peak);
    const turn = isAttack ? 0 : ((before[peak] as number) + angleBetween(previous, natural, peak)) % (2 * Math.PI);
    turns.fill(turn, from, to);
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    for (; from < to; from++) {
      rotate(spectrum, from, cos, sin);
      rotate(spectrum, FRAME_SAMPLES - from, cos, -sin);
    }
  }
  return { spectrum, turns };
}

function powerAt(spectrum: Spectrum, bin: number): number {
  return dot(spectrum, spectrum, bin) + dot(spectrum, spectrum, FRAME_SAMPLES - bin);
}

/** By how much `a` is ahead of `b`, over both channels. */
function angleBetween(a: Spectrum, b: Spectrum, bin: number): number {
  const mirror = FRAME_SAMPLES - bin;
  return Math.atan2(cross(a, b, bin) - cross(a, b, mirror), dot(a, b, bin) + dot(a, b, mirror));
}

function dot(a: Spectrum, b: Spectrum, bin: number): number {
  return (a[2 * bin] as number) * (b[2 * bin] as number) + (a[2 * bin + 1] as number) * (b[2 * bin + 1] as number);
}

function cross(a: Spectrum, b: Spectrum, bin: number): number {
  return (a[2 * bin + 1] as number) * (b[2 * bin] as number) - (a[2 * bin] as number) * (b[2 * bin + 1] as number);
}

function rotate(spectrum: Spectrum, bin: number, cos: number, sin: number): void {
  const real = spectrum[2 * bin] as number;
  const imaginary = spectrum[2 * bin + 1] as number;
  spectrum[2 * bin] = real * cos - imaginary * sin;
  spectrum[2 * bin + 1] = real * sin + imaginary * cos;
}
