import type { Timeline } from '../score';
import { Band, loadSounds } from './band';
import { Conductor, type Performer } from './conductor';
import { SAMPLE_RATE, type SampleCache } from './output';
import { distinctPasses, passAt } from './passes';
import type { PlaybackSettings } from './playback';
import { RELEASE_SECONDS } from './sampler';

/** More would not fit the memory of a phone. */
export const MAX_RENDER_MINUTES = 30;
/** A context pays for every note it holds at every moment, so a long piece is rendered in short runs. */
const RUN_SECONDS = 4;
const PEAK = 0.9;

/** A sound that the conductor asked for, to be made later by a band whose clock starts at `origin`. */
interface Take {
  when: number;
  end: number;
  play(band: Band, origin: number): void;
}

/** Without count-ins, which add a few seconds at most to each pass. */
export function renderedSeconds(timeline: Timeline, settings: PlaybackSettings): number {
  const passes = Array.from({ length: distinctPasses(settings) }, (_, index) => passAt(timeline, settings, index));
  return passes.reduce((total, { from, to, speed }) => total + (to - from) / speed, RELEASE_SECONDS);
}

/**
 * What the speakers would play, as mono samples at `SAMPLE_RATE`, scaled to just below clipping. A loop is played
 * once, or as often as its rounds or speed trainer need.
 */
export async function renderOffline(
  cache: SampleCache,
  timeline: Timeline,
  settings: PlaybackSettings,
): Promise<Float32Array> {
  if (renderedSeconds(timeline, settings) > MAX_RENDER_MINUTES * 60)
    throw new RangeError(`Audio is limited to ${MAX_RENDER_MINUTES} minutes.`);
  const sounds = await loadSounds(cache, timeline, settings);
  const { runs, seconds } = conduct(timeline, settings);
  const mix = new Float32Array(Math.ceil((seconds + RELEASE_SECONDS) * SAMPLE_RATE));

  for (const [from, takes] of runs) {
    const end = takes.reduce((last, take) => Math.max(last, take.end), 0);
    const context = new OfflineAudioContext(1, Math.ceil((end - from + RELEASE_SECONDS) * SAMPLE_RATE), SAMPLE_RATE);
    const band = await Band.seat(context.destination, timeline, settings, sounds);
    for (const take of takes) take.play(band, from);
    const run = (await context.startRendering()).getChannelData(0);
    const target = mix.subarray(from * SAMPLE_RATE, from * SAMPLE_RATE + run.length);
    for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) + (run[i] as number);
  }

  let peak = 0;
  for (let i = 0; i < mix.length; i++) peak = Math.max(peak, Math.abs(mix[i] as number));
  for (let i = 0; peak > 0 && i < mix.length; i++) mix[i] = ((mix[i] as number) * PEAK) / peak;
  return mix;
}

/** The whole performance, by the start of the run that each sound begins in. */
function conduct(timeline: Timeline, settings: PlaybackSettings): { runs: Map<number, Take[]>; seconds: number } {
  const runs = new Map<number, Take[]>();
  const keep = (take: Take): void => {
    const from = Math.floor(take.when / RUN_SECONDS) * RUN_SECONDS;
    if (!runs.get(from)?.push(take)) runs.set(from, [take]);
  };
  const recorder: Performer = {
    note: (note, when) => (end) =>
      keep({ when, end, play: (band, origin) => band.note(note, when - origin)(end - origin) }),
    click: (kind, when) => keep({ when, end: when, play: (band, origin) => band.click(kind, when - origin) }),
  };
  const start = { pass: 0, position: passAt(timeline, settings, 0).from, time: 0, mayCountIn: true };
  const conductor = new Conductor(timeline, settings, recorder, start, distinctPasses(settings));
  conductor.scheduleUntil(Infinity);
  return { runs, seconds: conductor.endTime() };
}
