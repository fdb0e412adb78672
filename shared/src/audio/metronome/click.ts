export type ClickKind = 'accent' | 'medium' | 'beat' | 'subdivision';

export const CLICK_VOICES = ['beep', 'wood', 'bell'] as const;
export type ClickVoice = (typeof CLICK_VOICES)[number];

const KINDS: Record<ClickKind, { hz: number; gain: number }> = {
  accent: { hz: 800, gain: 0.9 },
  medium: { hz: 700, gain: 0.75 },
  beat: { hz: 600, gain: 0.6 },
  subdivision: { hz: 600, gain: 0.25 },
};

/** Each partial is a multiple of the kind's frequency and its share of the level. */
const VOICES: Record<ClickVoice, { seconds: number; partials: [ratio: number, share: number][] }> = {
  beep: { seconds: 0.03, partials: [[1, 1]] },
  wood: {
    seconds: 0.02,
    partials: [
      [2, 0.6],
      [3.1, 0.25],
      [5.3, 0.15],
    ],
  },
  bell: {
    seconds: 0.09,
    partials: [
      [2.5, 0.55],
      [3.7, 0.3],
      [6.9, 0.15],
    ],
  },
};

const buffers = new Map<string, AudioBuffer>();

/** Sounds a click at `time` on the destination's clock. `stop()` on the result takes back one that has not begun. */
export function playClick(
  destination: AudioNode,
  time: number,
  kind: ClickKind,
  voice: ClickVoice = 'beep',
): AudioBufferSourceNode {
  const { context } = destination;
  const { sampleRate } = context;
  const key = `${voice} ${kind} ${sampleRate}`;
  let buffer = buffers.get(key);
  if (!buffer) {
    const samples = clickSamples(kind, sampleRate, voice);
    buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    buffers.set(key, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(destination);
  source.start(time);
  return source;
}

/** Synthesised, so a click needs no download and begins on its first sample. */
export function clickSamples(
  kind: ClickKind,
  sampleRate: number,
  voice: ClickVoice = 'beep',
): Float32Array<ArrayBuffer> {
  const { hz, gain } = KINDS[kind];
  const { seconds, partials } = VOICES[voice];
  const length = Math.round(seconds * sampleRate);
  return Float32Array.from({ length }, (_, i) => {
    const phase = (2 * Math.PI * hz * i) / sampleRate;
    const wave = partials.reduce((sum, [ratio, share]) => sum + share * Math.sin(ratio * phase), 0);
    return gain * wave * (1 - i / length) ** 2;
  });
}
