import { clickSamples, renderOffline, SAMPLE_RATE } from '@stavelight/shared/audio';
import { output } from '@stavelight/shared/runtime';
import { instrumentById, PIANO } from '@stavelight/shared/theory';
import type { Clip } from './read-clip';
import type { Scene, Storyboard } from './storyboard';

/** What video players expect, and all that Opus has. */
export const SOUND_FORMAT = { sampleRate: 48_000, numberOfChannels: 2 } as const;

/** Music comes with its peak at 0.9, which a lossy codec would overshoot. */
const [MUSIC_GAIN, TICK_GAIN, CHIME_GAIN] = [0.85, 0.45, 0.4];
const CHIME_GAP_SECONDS = 0.11;

interface Sound {
  atSeconds: number;
  gain: number;
  /** Mono, at `SAMPLE_RATE`. */
  samples: Float32Array;
}

/** The whole sound of a video. Rejects if the instrument's samples do not load. */
export async function renderSoundtrack(storyboard: Storyboard): Promise<AudioBuffer> {
  const sounds = (await Promise.all(storyboard.scenes.map((scene) => soundsOf(scene, storyboard)))).flat();
  const length = Math.ceil(storyboard.seconds * SOUND_FORMAT.sampleRate);
  const context = new OfflineAudioContext({ ...SOUND_FORMAT, length });
  for (const { atSeconds, gain, samples } of sounds) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start(atSeconds);
  }
  return context.startRendering();
}

async function soundsOf(
  { kind, clip, startSeconds, seconds }: Scene,
  { clips, settings }: Storyboard,
): Promise<Sound[]> {
  if (kind === 'listening' || kind === 'melody') {
    const playback = { speed: 1, transposition: 0, instrument: instrumentById(settings.instrument) ?? PIANO };
    const samples = await renderOffline(output, (clips[clip] as Clip).timeline, playback);
    return [{ atSeconds: startSeconds, gain: MUSIC_GAIN, samples }];
  }
  if (kind === 'countdown') {
    const samples = clickSamples('beat', SAMPLE_RATE, 'wood');
    return Array.from({ length: seconds }, (_, index) => ({
      atSeconds: startSeconds + index,
      gain: TICK_GAIN,
      samples,
    }));
  }
  if (kind !== 'result') return [];
  return (['beat', 'accent'] as const).map((click, index) => ({
    atSeconds: startSeconds + index * CHIME_GAP_SECONDS,
    gain: CHIME_GAIN,
    samples: clickSamples(click, SAMPLE_RATE, 'bell'),
  }));
}

/** How loud the sound is at a moment, from 0 to 1. */
export function loudnessAt(soundtrack: AudioBuffer, seconds: number): number {
  const from = Math.round(seconds * soundtrack.sampleRate);
  const window = from < 0 ? [] : soundtrack.getChannelData(0).subarray(from, from + soundtrack.sampleRate / 50);
  let peak = 0;
  for (const sample of window) peak = Math.max(peak, Math.abs(sample));
  return Math.min(1, peak / (0.9 * MUSIC_GAIN));
}
