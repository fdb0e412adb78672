import FFT from 'fft.js';
import { FULL_SCALE, type Track } from './track';

/** About 90 ms: long enough to tell bass notes apart, and short enough to keep a rhythm. */
export const FRAME_SAMPLES = 4096;

/**
 * Complex numbers, real and imaginary in turn. The left channel goes in as the real part and the right as the
 * imaginary, so one transform serves both, and a frequency has two bins: `k` and `FRAME_SAMPLES - k`.
 */
export type Spectrum = Float32Array;

const fft = new FFT(FRAME_SAMPLES);
const HANN = Float32Array.from({ length: FRAME_SAMPLES }, (_, i) => Math.sin((Math.PI * i) / FRAME_SAMPLES) ** 2);
const sound = new Float32Array(2 * FRAME_SAMPLES);

/** Of the sound around sample `centre`, read with `step` samples to one, which shifts its pitch by that factor. */
export function spectrumAt({ channels }: Track, centre: number, step: number): Spectrum {
  const first = centre - (step * FRAME_SAMPLES) / 2;
  for (const side of [0, 1]) {
    const channel = channels[side % channels.length] as Int16Array;
    for (let i = 0; i < FRAME_SAMPLES; i++) {
      sound[2 * i + side] = ((HANN[i] as number) * sampleAt(channel, first + i * step)) / FULL_SCALE;
    }
  }
  const spectrum = new Float32Array(2 * FRAME_SAMPLES);
  fft.transform(spectrum, sound);
  return spectrum;
}

/** Adds a spectrum's sound to `output`, left and right in turn, from sample `offset` on. */
export function addSound(spectrum: Spectrum, gain: number, output: Float32Array, offset: number): void {
  fft.inverseTransform(sound, spectrum);
  for (let i = 0; i < sound.length; i++) {
    const at = 2 * offset + i;
    output[at] = (output[at] as number) + gain * (HANN[i >> 1] as number) * (sound[i] as number);
  }
}

/** Cubic interpolation. There is silence before and after the recording. */
function sampleAt(channel: Int16Array, position: number): number {
  const i = Math.floor(position);
  if (i < 1 || i + 2 >= channel.length) return 0;
  const t = position - i;
  const a = channel[i - 1] as number;
  const b = channel[i] as number;
  const c = channel[i + 1] as number;
  const d = channel[i + 2] as number;
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
