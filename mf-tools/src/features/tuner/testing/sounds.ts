import { filter, trackPitch } from '@stavelight/shared/audio';
import { type Reading, readPitch } from '../reading';
import { SteadyPitch } from '../steady-pitch';

/** The levels of the first partials. */
export const TIMBRES = {
  sine: [1],
  sawtooth: [1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6, 1 / 7, 1 / 8],
  'weak fundamental': [0.1, 1, 0.2, 0.3, 0.05],
  'missing fundamental': [0, 1, 0.7, 0.5, 0.3],
  'upper partials only': [0, 0, 0, 1, 0.8, 0.6, 0.5],
};

export interface ToneShape {
  rate: number;
  seconds: number;
  hz: (time: number) => number;
  partials: (time: number) => number[];
}

export function tone({ rate, seconds, hz, partials }: ToneShape): Float32Array {
  let phase = 0;
  return Float32Array.from({ length: Math.round(seconds * rate) }, (_, i) => {
    const frequency = hz(i / rate);
    phase += (2 * Math.PI * frequency) / rate;
    const wave = partials(i / rate).reduce(
      (sum, level, k) => ((k + 1) * frequency < 0.46 * rate ? sum + level * Math.sin((k + 1) * phase + k * k) : sum),
      0,
    );
    return 0.2 * wave;
  });
}

export const NOISES = ['white', 'pink', 'rumble'] as const;

export function noise(colour: (typeof NOISES)[number], length: number, level: number, seed = 1): Float32Array {
  let state = seed;
  const white = Float32Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  });
  if (colour === 'white') return atLevel(white, level);
  // Equal power in bands two octaves apart is close to pink.
  const corners = colour === 'pink' ? [0.001, 0.004, 0.016, 0.064, 0.256] : [0.002];
  return atLevel(mix(...corners.map((corner) => atLevel(filter('low-pass', corner, white), 1))), level);
}

export function mix(...sounds: Float32Array[]): Float32Array {
  return (sounds[0] as Float32Array).map((_, i) => sounds.reduce((sum, sound) => sum + (sound[i] ?? 0), 0));
}

export function levelOf(sound: Float32Array): number {
  return Math.sqrt(sound.reduce((sum, sample) => sum + sample * sample, 0) / sound.length);
}

function atLevel(sound: Float32Array, level: number): Float32Array {
  const gain = level / levelOf(sound);
  return sound.map((sample) => sample * gain);
}

/** What the tuner shows at A = 440 Hz, for each frame in which it shows a note. */
export function readingsOf(sound: Float32Array, rate: number): (Reading & { time: number })[] {
  const steady = new SteadyPitch();
  let reading: Reading | undefined;
  return trackPitch(sound, rate).flatMap((frame) => {
    const heard = steady.follow(frame);
    reading = heard && readPitch(heard, { a4Hz: 440, temperament: 'equal', tonic: 0 }, reading);
    return reading ? [{ ...reading, time: frame.time }] : [];
  });
}
