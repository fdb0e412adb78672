import { Stretcher } from './stretcher';
import { lengthOf, type Take } from './take';
import type { Track } from './track';

export const MAX_DOWNLOAD_MINUTES = 15;

/** The stretcher looks this far around each moment, and needs as long to reach its full level. */
const MARGIN_SECONDS = 0.25;
/** Long enough that the file does not click when another player repeats it, and too short to hear. */
const FADE_SECONDS = 0.005;

export function heardSeconds({ loop, speedPercent }: Take): number {
  return (100 * lengthOf(loop)) / speedPercent;
}

/** One pass of the loop at the take's speed and pitch, as the two channels of a file. */
export async function renderLoop({ channels, sampleRate }: Track, take: Take): Promise<Float32Array[]> {
  const count = (seconds: number): number => Math.round(seconds * sampleRate);
  const { loop } = take;
  const runIn = (MARGIN_SECONDS * take.speedPercent) / 100;
  const from = Math.max(0, loop.start - runIn - MARGIN_SECONDS);
  const context = new OfflineAudioContext(
    2,
    count(MARGIN_SECONDS) + Math.max(1, count(heardSeconds(take))),
    sampleRate,
  );

  const stretcher = await Stretcher.create(context);
  await stretcher.load(channels.map((channel) => channel.subarray(count(from), count(loop.end + 2 * MARGIN_SECONDS))));
  await stretcher.play(0, loop.start - runIn - from, { ...take, isLooping: false });
  const rendered = await context.startRendering();
  stretcher.unload();

  return [0, 1].map((channel) =>
    fade(rendered.getChannelData(channel).subarray(count(MARGIN_SECONDS)), count(FADE_SECONDS)),
  );
}

function fade(samples: Float32Array, length: number): Float32Array {
  for (let i = 0; i < Math.min(length, samples.length / 2); i++) {
    for (const at of [i, samples.length - 1 - i]) samples[at] = ((samples[at] as number) * i) / length;
  }
  return samples;
}
