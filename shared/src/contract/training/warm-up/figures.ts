import {
  type ChordId,
  type Pitch,
  type ScaleId,
  scaleById,
  shiftOctaves,
  spellChord,
  spellScale,
} from '../../../theory';

type ScaleShape =
  'three-notes' | 'five-notes' | 'five-down' | 'pivot' | 'falling' | 'scale' | 'thirds' | 'fours' | 'sixths';
type ProgressionShape = 'cadence' | 'two-five-one';
type ChordShape = 'triad' | 'alberti' | 'open' | 'falling' | 'arpeggio' | 'inversions';

/** An exercise before it has a key and a rhythm. */
export type Figure = { octaves: number } & (
  | { shape: ScaleShape | ProgressionShape; scale: ScaleId }
  | { shape: ChordShape; chord: ChordId }
);

const MINOR_CHORDS: readonly ChordId[] = ['minor', 'm7', 'm7b5', 'dim7'];

/** The notes of a figure from the first to the closing tonic. */
export function figureNotes(figure: Figure, tonic: Pitch): Pitch[] {
  const [rising, falling] =
    'chord' in figure
      ? [spellChord(tonic, figure.chord), spellChord(tonic, figure.chord)]
      : [spellScale(tonic, figure.scale).slice(0, -1), spellScale(tonic, figure.scale, 'down').slice(1).toReversed()];
  const [up, down] = rungsOf(figure.shape, rising.length * figure.octaves);
  return [...up.map((rung) => climb(rising, rung)), ...down.map((rung) => climb(falling, rung)), tonic];
}

/** The mode whose key signature a figure is written in. */
export function figureMode(figure: Figure): 'major' | 'minor' {
  if ('chord' in figure) return MINOR_CHORDS.includes(figure.chord) ? 'minor' : 'major';
  return scaleById(figure.scale).mode ?? 'major';
}

/** The figure, then what takes its place in an ever smaller range: fewer octaves, a fifth, a third. */
export function narrowings(figure: Figure): Figure[] {
  const isMinor = figureMode(figure) === 'minor';
  const scale = isMinor ? 'natural-minor' : 'major';
  const fifth: Figure =
    'chord' in figure || figure.shape === 'cadence' || figure.shape === 'two-five-one'
      ? { shape: 'triad', chord: isMinor ? 'minor' : 'major', octaves: 1 }
      : { shape: 'five-notes', scale, octaves: 1 };
  return [
    ...count(figure.octaves, 1).map((octaves) => ({ ...figure, octaves })),
    fifth,
    { shape: 'three-notes', scale, octaves: 1 },
  ];
}

/** Rungs of the scale or chord on the way up and on the way down. The tonic is 0, and `top` is the highest tonic. */
function rungsOf(shape: Figure['shape'], top: number): [up: number[], down: number[]] {
  switch (shape) {
    case 'three-notes':
    case 'triad':
      return [[0, 1, 2], [1]];
    case 'five-notes':
      return [count(0, 4), count(3, 1)];
    case 'five-down':
      return [[], count(4, 1)];
    case 'pivot':
      return [
        [0, 1, 0, 2, 0, 3, 0, 4],
        [4, 3, 2, 1],
      ];
    case 'alberti':
      return [[0, 2, 1, 2, 0, 2, 1, 2], []];
    case 'open':
      return [[0, 2, top], [2]];
    case 'falling':
      return [[], count(top, 1)];
    case 'scale':
    case 'arpeggio':
      return [count(0, top), count(top - 1, 1)];
    case 'thirds':
      return [count(0, top - 1).flatMap((at) => [at, at + 2]), count(top, 1).flatMap((at) => [at, at - 2])];
    case 'sixths':
      return [count(0, top - 1).flatMap((at) => [at, at + 5]), count(top, 1).flatMap((at) => [at + 5, at])];
    case 'fours':
      return [
        count(0, top - 3).flatMap((at) => count(at, at + 3)),
        count(top + 1, 4).flatMap((at) => count(at, at - 3)),
      ];
    case 'inversions':
      return [count(0, 2).flatMap((at) => count(at, at + 2)), [3, 2, 1, 2, 1]];
    case 'cadence':
      return [[0, 2, 4, 2, 0, 3, 5, 3, -1, 1, 4, 1, 0, 2, 4, 2], []];
    case 'two-five-one':
      return [[1, 3, 5, 7, 8, 6, 4, 3, 2, 4, 7, 4], []];
  }
}

function climb(octave: Pitch[], rung: number): Pitch {
  const octaves = Math.floor(rung / octave.length);
  return shiftOctaves(octave[rung - octaves * octave.length] as Pitch, octaves);
}

/** Upwards or downwards, with both ends. */
function count(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => from + index * Math.sign(to - from));
}
