import type { VoicePoint } from '../voice-centre';

export interface Stretch {
  seconds: number;
  /** Silence when absent. */
  midi?: number;
  /** Slides to this pitch. */
  to?: number;
  vibratoCents?: number;
  vibratoHz?: number;
}

/** The pitch at a moment of a performance. */
export function pitchAt(stretches: Stretch[], time: number): number | undefined {
  let start = 0;
  for (const { seconds, midi, to = midi, vibratoCents = 0, vibratoHz = 5.5 } of stretches) {
    if (time < start + seconds) {
      if (midi === undefined || to === undefined) return undefined;
      return (
        midi +
        ((to - midi) * (time - start)) / seconds +
        (vibratoCents / 100) * Math.sin(2 * Math.PI * vibratoHz * time)
      );
    }
    start += seconds;
  }
  return undefined;
}

/** What a perfect tracker would report, 50 times a second. */
export function readingsOf(stretches: Stretch[]): VoicePoint[] {
  const length = Math.round(50 * stretches.reduce((total, { seconds }) => total + seconds, 0));
  return Array.from({ length }, (_, index) => ({ time: index / 50, midi: pitchAt(stretches, index / 50) }));
}

/** A vowel-like sound whose second and third partials are stronger than its first. */
export function soundOf(stretches: Stretch[], sampleRate: number): Float32Array {
  const length = Math.round(sampleRate * stretches.reduce((total, { seconds }) => total + seconds, 0));
  let phase = 0;
  return Float32Array.from({ length }, (_, index) => {
    const midi = pitchAt(stretches, index / sampleRate);
    if (midi === undefined) return 0;
    phase += (2 * Math.PI * 440 * 2 ** ((midi - 69) / 12)) / sampleRate;
    return [0.06, 0.1, 0.08, 0.03].reduce((sum, gain, partial) => sum + gain * Math.sin((partial + 1) * phase), 0);
  });
}
