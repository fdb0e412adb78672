import { parsePitch, toMidi } from './pitch';

/** MIDI numbers, both ends included. */
export interface MidiRange {
  low: number;
  high: number;
}

export function midiRange(low: string, high: string): MidiRange {
  return { low: toMidi(parsePitch(low)), high: toMidi(parsePitch(high)) };
}

/** What an untrained voice of each type sings with ease; the extremes lie further out. */
export const VOICE_RANGES = {
  bass: midiRange('G2', 'C4'),
  baritone: midiRange('A2', 'D4'),
  tenor: midiRange('C3', 'F4'),
  countertenor: midiRange('G3', 'C5'),
  contralto: midiRange('G3', 'C5'),
  'mezzo-soprano': midiRange('A3', 'E5'),
  soprano: midiRange('C4', 'G5'),
} as const;
