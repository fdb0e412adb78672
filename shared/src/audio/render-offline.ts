import type { Timeline } from '../score';
import { SAMPLE_RATE, type SampleCache } from './output';
import { loadSoundFor, type PlaybackSettings } from './playback';
import { createSampler, RELEASE_SECONDS } from './sampler';
import { Scheduler } from './scheduler';

/** More would not fit the memory of a phone. */
export const MAX_RENDER_MINUTES = 30;
/** A context pays for every note it holds at every moment, so a long piece is rendered in short runs. */
const RUN_SECONDS = 4;
const PEAK = 0.9;

export function renderedSeconds(timeline: Timeline, { speed }: PlaybackSettings): number {
  return timeline.durationSeconds / speed + RELEASE_SECONDS;
}

/** What the speakers would play, as mono samples at `SAMPLE_RATE`, scaled to just below clipping. */
export async function renderOffline(
  cache: SampleCache,
  timeline: Timeline,
  settings: PlaybackSettings,
): Promise<Float32Array> {
  const { speed, transposition } = settings;
  const seconds = renderedSeconds(timeline, settings);
  if (seconds > MAX_RENDER_MINUTES * 60) throw new RangeError(`Audio is limited to ${MAX_RENDER_MINUTES} minutes.`);
  const sound = await loadSoundFor(cache, timeline, settings);
  const mix = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));

  for (let from = 0; from < seconds; from += RUN_SECONDS) {
    const notes = timeline.notes.filter(
      ({ startSeconds }) => Math.floor(startSeconds / speed / RUN_SECONDS) * RUN_SECONDS === from,
    );
    if (notes.length === 0) continue;
    const end = notes.reduce((last, note) => Math.max(last, note.startSeconds + note.durationSeconds), 0) / speed;
    const context = new OfflineAudioContext(1, Math.ceil((end - from + RELEASE_SECONDS) * SAMPLE_RATE), SAMPLE_RATE);
    const sampler = await createSampler(context.destination, sound);
    new Scheduler(notes, sampler, { position: from * speed, time: 0, speed }, transposition).scheduleUntil(Infinity);
    const run = (await context.startRendering()).getChannelData(0);
    const target = mix.subarray(from * SAMPLE_RATE, from * SAMPLE_RATE + run.length);
    for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) + (run[i] as number);
  }

  let peak = 0;
  for (let i = 0; i < mix.length; i++) peak = Math.max(peak, Math.abs(mix[i] as number));
  for (let i = 0; peak > 0 && i < mix.length; i++) mix[i] = ((mix[i] as number) * PEAK) / peak;
  return mix;
}
