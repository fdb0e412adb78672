import { CHUNK_SAMPLES, startStretch, stretchChunk } from '../stretch';
import type { Take } from '../take';
import { type Track, toTrack } from '../track';

export const RATE = 48_000;
const LEVEL = 0.5;

export function sine(hz: number, seconds: number): Float32Array {
  return Float32Array.from({ length: seconds * RATE }, (_, i) => LEVEL * Math.sin((2 * Math.PI * hz * i) / RATE));
}

export function trackOf(...channels: Float32Array[]): Track {
  return toTrack('test', channels, RATE);
}

/** Both channels, from the start of the loop on, as the speakers get them. */
export function listen(track: Track, take: Take, seconds: number): Float32Array[] {
  const length = Math.ceil((seconds * RATE) / CHUNK_SAMPLES) * CHUNK_SAMPLES;
  const sides = [new Float32Array(length), new Float32Array(length)];
  for (let offset = 0, state = startStretch(track, take, take.loop.start); offset < length; offset += CHUNK_SAMPLES) {
    const { channels, next } = stretchChunk(track, take, state);
    channels.forEach((channel, side) => sides[side]?.set(channel, offset));
    state = next;
  }
  return sides;
}

/**
 * How a sound differs from a steady sine: in pitch, in the swing of its level, and in its largest jump away from a
 * sine's course as a share of the level. A plain cut jumps by up to 2.
 */
export function compareWithSine(sound: Float32Array, hz: number): { cents: number; swing: number; jump: number } {
  const at = (i: number): number => sound[i] as number;
  const turn = (2 * Math.PI * hz) / RATE;
  const crossings: number[] = [];
  let [quietest, loudest, jump] = [1, 0, 0];
  for (let i = 1; i < sound.length - 1; i++) {
    jump = Math.max(jump, Math.abs(at(i + 1) - 2 * Math.cos(turn) * at(i) + at(i - 1)));
    if (at(i - 1) < 0 && at(i) >= 0) crossings.push(i - at(i) / (at(i) - at(i - 1)));
    if (at(i) > 0 && at(i) >= at(i - 1) && at(i) > at(i + 1)) {
      quietest = Math.min(quietest, at(i));
      loudest = Math.max(loudest, at(i));
    }
  }
  const heardHz = (RATE * (crossings.length - 1)) / ((crossings.at(-1) ?? 0) - (crossings[0] ?? 0));
  return { cents: Math.abs(1200 * Math.log2(heardHz / hz)), swing: 1 - quietest / loudest, jump: jump / loudest };
}
