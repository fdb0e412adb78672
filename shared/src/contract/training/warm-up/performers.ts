import { BASS_CLEF, type Clef, type InstrumentId, type MidiRange, midiRange, TREBLE_CLEF } from '../../../theory';

/** Who warms up: a singer, or the player of an instrument. */
export type Performer = { voice: MidiRange } | { instrument: InstrumentId };

/** The four steps of difficulty. An easy session has the first two, a hard one the last two. */
export type Tier = 0 | 1 | 2 | 3;

/** Where an exercise may lie, in the pitch that the performer reads. */
export interface Compass {
  range: MidiRange;
  clef: Clef;
  hand?: 'right' | 'left';
}

const ALTO: Clef = { sign: 'C', line: 3 };
const TREBLE_8VB: Clef = { ...TREBLE_CLEF, octave: -1 };
const TREBLE_8VA: Clef = { ...TREBLE_CLEF, octave: 1 };
const BASS_8VB: Clef = { ...BASS_CLEF, octave: -1 };

/** Clef, lowest note, and the highest at each tier; the last one given holds for the tiers above it. */
type Row = [clef: Clef, low: string, ...highs: string[]];

const RIGHT_HAND: Row = [TREBLE_CLEF, 'G3', 'C6', 'C6', 'C7'];
const LEFT_HAND: Row = [BASS_CLEF, 'F1', 'E4', 'E4', 'G4'];
const KEYBOARDS: readonly InstrumentId[] = ['piano', 'organ', 'harp', 'synth-pad'];

const ROWS: Partial<Record<InstrumentId, Row>> = {
  violin: [TREBLE_CLEF, 'G3', 'B5', 'B5', 'A6', 'G7'],
  viola: [ALTO, 'C3', 'E5'],
  cello: [BASS_CLEF, 'C2', 'D4'],
  'double-bass': [BASS_8VB, 'E1', 'D#3', 'D#3', 'G3'],
  guitar: [TREBLE_8VB, 'E2', 'G4'],
  banjo: [TREBLE_8VB, 'D3', 'D5'],
  sitar: [TREBLE_8VB, 'C3', 'C5'],
  shamisen: [TREBLE_8VB, 'C3', 'C5'],
  koto: [TREBLE_CLEF, 'G3', 'A5'],
  flute: [TREBLE_CLEF, 'C4', 'D6', 'D6', 'A6', 'C7'],
  shakuhachi: [TREBLE_CLEF, 'D4', 'D6'],
  oboe: [TREBLE_CLEF, 'C4', 'C6', 'C6', 'E6'],
  clarinet: [TREBLE_CLEF, 'E3', 'G5', 'C6', 'E6', 'G6'],
  saxophone: [TREBLE_CLEF, 'C4', 'D6', 'D6', 'F6'],
  bassoon: [BASS_CLEF, 'C2', 'D4', 'D4', 'G4'],
  bagpipe: [TREBLE_CLEF, 'G4', 'A5'],
  trumpet: [TREBLE_CLEF, 'G3', 'E5', 'G5', 'C6'],
  'french-horn': [TREBLE_CLEF, 'F3', 'E5', 'E5', 'A5'],
  trombone: [BASS_CLEF, 'E2', 'F4', 'F4', 'Bb4'],
  tuba: [BASS_CLEF, 'F1', 'F3', 'F3', 'Bb3'],
  timpani: [BASS_CLEF, 'D2', 'A3'],
  accordion: [TREBLE_CLEF, 'F3', 'C6', 'C6', 'A6'],
  vibraphone: [TREBLE_CLEF, 'F3', 'C6', 'C6', 'F6'],
  xylophone: [TREBLE_8VA, 'G4', 'C7', 'C7', 'C8'],
};

/** Clarinet and trumpet in B flat, tenor saxophone, horn in F. */
const SEMITONES_TO_SOUND: Partial<Record<InstrumentId, number>> = {
  clarinet: -2,
  trumpet: -2,
  saxophone: -14,
  'french-horn': -7,
};

/** The signatures that a beginner meets first: those of the open strings, or of the white keys. */
const FIRST_KEYS: Partial<Record<InstrumentId, Record<'major' | 'minor', number[]>>> = {
  violin: { major: [1, 2, 3], minor: [-2, -1, 0] },
  viola: { major: [0, 1, 2], minor: [-2, -1, 0] },
  cello: { major: [0, 1, 2], minor: [-2, -1, 0] },
  piano: { major: [0, 1, -1], minor: [0, 1, -1] },
};

/** `turn` counts the exercises, so that the hands of a keyboard player take turns. */
export function compassOf(performer: Performer, tier: Tier, turn: number): Compass {
  if ('voice' in performer) return { range: performer.voice, clef: voiceClef(performer.voice) };
  const hand = KEYBOARDS.includes(performer.instrument) ? (['right', 'left'] as const)[turn % 2] : undefined;
  const [clef, low, ...highs] = hand === 'left' ? LEFT_HAND : (ROWS[performer.instrument] ?? RIGHT_HAND);
  return { clef, range: midiRange(low, highs[Math.min(tier, highs.length - 1)] as string), ...(hand && { hand }) };
}

/** Basses and baritones read the bass clef, and tenors the treble clef an octave down. */
export function voiceClef({ low, high }: MidiRange): Clef {
  const middle = (low + high) / 2;
  if (middle < 55) return BASS_CLEF;
  return middle < 61 ? TREBLE_8VB : TREBLE_CLEF;
}

/** From what a transposing instrument reads to what it sounds; 0 for all others. */
export function semitonesToSound(performer: Performer): number {
  return 'instrument' in performer ? (SEMITONES_TO_SOUND[performer.instrument] ?? 0) : 0;
}

export function firstKeys(performer: Performer, mode: 'major' | 'minor'): number[] | undefined {
  return 'instrument' in performer ? FIRST_KEYS[performer.instrument]?.[mode] : undefined;
}
