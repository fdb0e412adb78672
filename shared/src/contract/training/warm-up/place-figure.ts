import { type Key, keyTonic, type Pitch, pitchAtPosition, pitchClass, toMidi, transposeKey } from '../../../theory';
import { type Figure, figureMode, figureNotes, narrowings } from './figures';
import type { Compass } from './performers';

/** One playing of a figure. */
export interface Round {
  key: Key;
  tonic: Pitch;
}

export interface Placed {
  figure: Figure;
  rounds: Round[];
}

const MIDDLE_LINE = 4;
/** A singer's figure must leave this many semitones to rise through. */
const ROOM_TO_RISE = 2;

/**
 * For a player: the widest form of the figure that fits in one of the keys, which are tried in order, in the octave
 * nearest the middle of the staff. An instrument too narrow for any of them gets the key of its lowest note.
 */
export function placeForPlayer(wanted: Figure, fifths: number[], { range, clef }: Compass): Placed {
  const mode = figureMode(wanted);
  const staffMiddle = toMidi(pitchAtPosition(clef, MIDDLE_LINE));
  for (const figure of narrowings(wanted)) {
    const { below, above } = reachOf(figure);
    const offCentre = (tonic: Pitch): number => Math.abs(toMidi(tonic) + (above - below) / 2 - staffMiddle);
    for (const key of fifths.map((each): Key => ({ fifths: each, mode }))) {
      const [tonic] = Array.from({ length: 8 }, (_, octave) => ({ ...keyTonic(key), octave }))
        .filter((pitch) => toMidi(pitch) - below >= range.low && toMidi(pitch) + above <= range.high)
        .toSorted((a, b) => offCentre(a) - offCentre(b));
      if (tonic) return { figure, rounds: [{ key, tonic }] };
    }
  }
  return { figure: narrowings(wanted).at(-1) as Figure, rounds: [roundOn(range.low, mode)] };
}

/**
 * For a singer: rounds that rise by semitones and turn back at the ends of the range. They start on the tonic nearest
 * to `start.pitchClass` or, without one, `start.height` (0 to 1) of the way up.
 */
export function placeForSinger(
  wanted: Figure,
  start: { pitchClass?: number; height: number },
  { range }: Compass,
): Placed {
  const choices = narrowings(wanted);
  const roomFor = ({ below, above }: Reach): number => range.high - range.low - below - above;
  const figure = choices.find((each) => roomFor(reachOf(each)) >= ROOM_TO_RISE) ?? (choices.at(-1) as Figure);
  const reach = reachOf(figure);
  const lowest = range.low + reach.below;
  const room = Math.max(1, roomFor(reach));
  const cost = (step: number): number => {
    const apart = start.pitchClass === undefined ? 0 : pitchClass(lowest + step - start.pitchClass);
    return 100 * Math.min(apart, 12 - apart) + Math.abs(step - start.height * room);
  };
  const [first = 0] = Array.from({ length: room + 1 }, (_, step) => step).toSorted((a, b) => cost(a) - cost(b));
  const rounds = Array.from({ length: reach.notes > 13 ? 4 : 6 }, (_, round) => {
    const step = room - Math.abs(room - ((first + round) % (2 * room)));
    return roundOn(lowest + step, figureMode(figure));
  });
  return { figure, rounds };
}

/** The key on a tonic, spelled with the fewest accidentals. */
export function roundOn(midi: number, mode: 'major' | 'minor'): Round {
  const home: Key = { fifths: 0, mode };
  const { key } = transposeKey(home, pitchClass(midi - toMidi({ ...keyTonic(home), octave: 0 })));
  const tonic = keyTonic(key);
  return { key, tonic: { ...tonic, octave: (midi - toMidi({ ...tonic, octave: 0 })) / 12 } };
}

interface Reach {
  /** Semitones from the tonic to the lowest and the highest note. */
  below: number;
  above: number;
  notes: number;
}

function reachOf(figure: Figure): Reach {
  const tonic: Pitch = { step: 'C', alter: 0, octave: 4 };
  const offsets = figureNotes(figure, tonic).map((pitch) => toMidi(pitch) - toMidi(tonic));
  return { below: -Math.min(...offsets), above: Math.max(...offsets), notes: offsets.length };
}
