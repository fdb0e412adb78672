/** One reading of the voice. `midi` is fractional, and absent for silence and noise. */
export interface VoicePoint {
  /** In seconds. */
  time: number;
  midi: number | undefined;
}

/** Two cycles of a slow vibrato. The window is tapered, which cancels any rate from about 4.5 Hz up. */
const WINDOW_SECONDS = 0.45;
const MIN_READINGS = 5;
/** Further from the median than any vibrato swings: a slip of the tracker, or the note before. */
const OUTLIER_SEMITONES = 3;

/** Follows the pitch that a listener hears: the middle of the vibrato. */
export class VoiceCentre {
  private recent: { time: number; midi: number }[] = [];

  /** Undefined while this reading is silent, and until there has been enough sound to tell. */
  push({ time, midi }: VoicePoint): number | undefined {
    this.recent = this.recent.filter((point) => time - point.time < WINDOW_SECONDS);
    if (midi === undefined) return undefined;
    this.recent.push({ time, midi });
    if (this.recent.length < MIN_READINGS) return undefined;
    return centreOf(this.recent.map((point) => point.midi));
  }
}

/** The tapered mean of evenly spaced pitches, without their outliers. There must be at least one. */
export function centreOf(pitches: number[]): number {
  const middle = median(pitches);
  let [total, weights] = [0, 0];
  pitches.forEach((pitch, index) => {
    if (Math.abs(pitch - middle) > OUTLIER_SEMITONES) return;
    const weight = Math.sin((Math.PI * (index + 0.5)) / pitches.length) ** 1.5;
    total += weight * pitch;
    weights += weight;
  });
  return total / weights;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The octave (-1, 0 or 1) in which `target` is nearest to what was sung. */
export function nearestOctave(sung: number, target: number): number {
  return Math.max(-1, Math.min(1, Math.round((sung - target) / 12))) || 0;
}
