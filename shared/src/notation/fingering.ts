import type { Tablature } from './display';

export type StringInstrument = Exclude<Tablature, 'none'>;

/** The open strings from the top line down, and the highest stop, in semitones. */
export const TUNINGS: Record<StringInstrument, { strings: number[]; frets: number }> = {
  violin: { strings: [76, 69, 62, 55], frets: 24 },
  guitar: { strings: [64, 59, 55, 50, 45, 40], frets: 19 },
};

export interface Stop {
  /** 0 is the highest. */
  string: number;
  fret: number;
  /** The note is out of the instrument's range, and is played in another octave. */
  isMoved: boolean;
}

const SPAN_COST = 3;

/** Where to play notes that sound together: low on the neck and within reach. Of too many, the lowest are left out. */
export function findStops(instrument: StringInstrument, midis: number[]): Stop[] {
  const { strings, frets } = TUNINGS[instrument];
  const [lowest, highest] = [Math.min(...strings), Math.max(...strings) + frets];
  const fit = (midi: number): number => (midi < lowest ? fit(midi + 12) : midi > highest ? fit(midi - 12) : midi);
  const notes = [...new Set(midis.map(fit))].sort((a, b) => b - a);

  // Each note takes a lower string than the one above it.
  const ways = ([midi, ...below]: number[], from: number): Stop[][] => {
    if (midi === undefined) return [[]];
    return strings.flatMap((open, string) => {
      if (string < from || midi < open || midi > open + frets) return [];
      const stop = { string, fret: midi - open, isMoved: !midis.includes(midi) };
      return ways(below, string + 1).map((rest) => [stop, ...rest]);
    });
  };
  for (let count = Math.min(notes.length, strings.length); count > 0; count--) {
    const [best] = ways(notes.slice(0, count), 0).sort((a, b) => effort(a) - effort(b));
    if (best) return best;
  }
  return [];
}

function effort(stops: Stop[]): number {
  const pressed = stops.map(({ fret }) => fret).filter((fret) => fret > 0);
  return pressed.length === 0 ? 0 : Math.max(...pressed) + SPAN_COST * (Math.max(...pressed) - Math.min(...pressed));
}
