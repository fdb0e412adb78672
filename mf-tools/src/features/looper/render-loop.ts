import { CHUNK_SAMPLES, startStretch, stretchChunk } from './stretch';
import { lengthOf, type Take } from './take';
import type { Track } from './track';

export const MAX_DOWNLOAD_MINUTES = 15;

/** Long enough that the file does not click when another player repeats it, and too short to hear. */
const FADE_SECONDS = 0.005;
/** The page, and whatever is playing, get a turn after this many chunks. */
const CHUNKS_AT_ONCE = 20;

export function heardSeconds({ loop, speedPercent }: Take): number {
  return (100 * lengthOf(loop)) / speedPercent;
}

/** One pass of the loop at the take's speed and pitch, as the two channels of a file. */
export async function renderLoop(track: Track, take: Take): Promise<Float32Array[]> {
  const length = Math.round(heardSeconds(take) * track.sampleRate);
  const sides = [new Float32Array(length), new Float32Array(length)];
  const once = { ...take, isLooping: false };
  let state = startStretch(track, once, take.loop.start);
  for (let offset = 0; offset < length; offset += CHUNK_SAMPLES) {
    if (offset % (CHUNKS_AT_ONCE * CHUNK_SAMPLES) === 0) await new Promise((resolve) => setTimeout(resolve));
    const { channels, next } = stretchChunk(track, once, state);
    channels.forEach((channel, side) => sides[side]?.set(channel.subarray(0, length - offset), offset));
    state = next;
  }
  return sides.map((samples) => fade(samples, Math.round(FADE_SECONDS * track.sampleRate)));
}

function fade(samples: Float32Array, length: number): Float32Array {
  for (let i = 0; i < Math.min(length, samples.length / 2); i++) {
    for (const at of [i, samples.length - 1 - i]) samples[at] = ((samples[at] as number) * i) / length;
  }
  return samples;
}
