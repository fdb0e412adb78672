/** One reading of the voice. `midi` is fractional, and absent for silence and noise. */
export interface VoicePoint {
  /** In seconds. */
  time: number;
  midi: number | undefined;
}

/**
 * 450 ms, or two cycles of a slow vibrato; the taper cancels any rate from about 4.5 Hz up. It is counted in readings
 * so that a slow device, which gets fewer, averages no less.
 */
const WINDOW_READINGS = 23;
const MIN_READINGS = 5;
/** Further from the median than any vibrato swings: a slip of the tracker, or the note before. */
const OUTLIER_SEMITONES = 3;

/** Follows the pitch that a listener hears: the middle of the vibrato. */
export class VoiceCentre {
  private recent: VoicePoint['midi'][] = [];

  /** Undefined while this reading is silent, and until there has been enough sound to tell. */
  push({ midi }: VoicePoint): number | undefined {
    this.recent = [...this.recent.slice(1 - WINDOW_READINGS), midi];
    const sung = this.recent.filter((pitch) => pitch !== undefined);
    return midi === undefined || sung.length < MIN_READINGS ? undefined : centreOf(sung);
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
