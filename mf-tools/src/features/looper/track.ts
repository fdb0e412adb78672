/** A decoded recording. */
export interface Track {
  /** The same for the same content, whatever the file is called. */
  key: string;
  sampleRate: number;
  seconds: number;
  /** One or two. Sixteen bits take half the memory of floats, which decides whether a phone can hold a long track. */
  channels: Int16Array<ArrayBuffer>[];
  /** The mean square of each `LEVEL_SAMPLES` samples. */
  powers: Float32Array;
}

export const FULL_SCALE = 0x7fff;
const LEVEL_SAMPLES = 128;

export function toTrack(key: string, sources: Float32Array[], sampleRate: number): Track {
  const length = sources[0]?.length ?? 0;
  const powers = new Float32Array(Math.ceil(length / LEVEL_SAMPLES));
  const channels = (sources.length > 2 ? [mixDown(sources)] : sources).map((source) => {
    const channel = new Int16Array(length);
    for (let block = 0; block < powers.length; block++) {
      let sum = 0;
      for (let i = block * LEVEL_SAMPLES, end = Math.min(length, i + LEVEL_SAMPLES); i < end; i++) {
        const sample = source[i] as number;
        channel[i] = FULL_SCALE * (sample > 1 ? 1 : sample < -1 ? -1 : sample);
        sum += sample * sample;
      }
      powers[block] = (powers[block] as number) + sum / LEVEL_SAMPLES;
    }
    return channel;
  });
  return { key, sampleRate, seconds: length / sampleRate, channels, powers };
}

/** Surround sound has its voices in the third channel, so none can be left out. */
function mixDown(sources: Float32Array[]): Float32Array {
  return (sources[0] as Float32Array).map(
    (_, i) => sources.reduce((sum, source) => sum + (source[i] as number), 0) / 3,
  );
}

/** The loudness of `count` equal slices of a stretch, with the loudest at 1. */
export function levelsOf({ powers, sampleRate }: Track, from: number, to: number, count: number): number[] {
  const blockAt = (slice: number): number =>
    Math.floor(((from + ((to - from) * slice) / count) * sampleRate) / LEVEL_SAMPLES);
  const levels = Array.from({ length: count }, (_, slice) => {
    const blocks = powers.subarray(blockAt(slice), Math.max(blockAt(slice) + 1, blockAt(slice + 1)));
    return Math.sqrt(blocks.reduce((sum, power) => sum + power, 0) / (blocks.length || 1));
  });
  const loudest = Math.max(...levels, 1e-3);
  return levels.map((level) => level / loudest);
}
