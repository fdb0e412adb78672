import { type Pitch, parsePitch } from '@stavelight/shared/theory';

/** Open strings as they sound, in the order they lie on the instrument. */
const STRINGS = {
  chromatic: '',
  guitar: 'E2 A2 D3 G3 B3 E4',
  'guitar-drop-d': 'D2 A2 D3 G3 B3 E4',
  'guitar-half-down': 'Eb2 Ab2 Db3 Gb3 Bb3 Eb4',
  'guitar-dadgad': 'D2 A2 D3 G3 A3 D4',
  'guitar-open-g': 'D2 G2 D3 G3 B3 D4',
  bass: 'E1 A1 D2 G2',
  'bass-five': 'B0 E1 A1 D2 G2',
  ukulele: 'G4 C4 E4 A4',
  violin: 'G3 D4 A4 E5',
  viola: 'C3 G3 D4 A4',
  cello: 'C2 G2 D3 A3',
  'double-bass': 'E1 A1 D2 G2',
  mandolin: 'G3 D4 A4 E5',
  banjo: 'G4 D3 G3 B3 D4',
};

export type Preset = keyof typeof STRINGS;
export const PRESETS = Object.keys(STRINGS) as Preset[];

export function stringsOf(preset: Preset): Pitch[] {
  return STRINGS[preset].split(' ').filter(Boolean).map(parsePitch);
}

/** How many semitones above the sound an instrument's part is written. */
export const WRITTEN_SEMITONES = {
  concert: 0,
  'b-flat': 2,
  'b-flat-low': 14,
  'e-flat': 9,
  'e-flat-low': 21,
  'e-flat-high': -3,
  f: 7,
  a: 3,
  g: 5,
  d: -2,
};

export type Transposition = keyof typeof WRITTEN_SEMITONES;
export const TRANSPOSITIONS = Object.keys(WRITTEN_SEMITONES) as Transposition[];
