import { fraction, SCORE_VERSION, type Score } from '@stavelight/shared/score';
import {
  BASS_CLEF,
  degreeInterval,
  intervalBetween,
  type Key,
  type Pitch,
  TREBLE_CLEF,
  toMidi,
} from '@stavelight/shared/theory';

/** An interval, scale or chord, ready to be shown and played. */
export interface Figure {
  title: string;
  facts: string[];
  /** In the order they are played. */
  notes: Pitch[];
  /** What each note is to the root, such as `b3`. */
  degrees?: string[];
  /** After one another, the notes also sound together. */
  endsTogether: boolean;
  key?: Key;
}

/** One name for the keys that were pressed. */
export interface Match {
  title: string;
  detail: string;
  /** How this reading spells the keys; any octave will do. */
  spelling: Pitch[];
  /** Sets the calculator to it. */
  select(): void;
}

const MIDDLE_C = 60;

/** What sounds at each step. */
export function stepsOf({ notes, endsTogether }: Pick<Figure, 'notes' | 'endsTogether'>): Pitch[][] {
  const together = notes.filter((note, index) => notes.findIndex((other) => toMidi(other) === toMidi(note)) === index);
  return [...notes.map((note) => [note]), ...(endsTogether ? [together] : [])];
}

/** A bar of quarter notes, and a second bar for the notes together. */
export function scoreOf(figure: Pick<Figure, 'notes' | 'endsTogether' | 'key'>): Score {
  const { notes, key = { fifths: 0 } } = figure;
  const events = stepsOf(figure).map((pitches, index) => ({
    kind: 'note' as const,
    duration: fraction(1, index < notes.length ? 4 : 1),
    notes: pitches.toSorted((a, b) => toMidi(a) - toMidi(b)).map((pitch) => ({ pitch })),
  }));
  const groups = [events.slice(0, notes.length), events.slice(notes.length)].filter((group) => group.length > 0);
  const midis = notes.map(toMidi);
  const clef = Math.min(...midis) + Math.max(...midis) < 2 * MIDDLE_C ? BASS_CLEF : TREBLE_CLEF;
  return {
    version: SCORE_VERSION,
    bars: groups.map((_, index) => ({
      id: String(index),
      metre: { beats: index === 0 ? notes.length : 4, beatType: 4, hidden: true },
    })),
    parts: [{ staves: [{ clef, key, measures: groups.map((group) => ({ voices: [{ events: group }] })) }] }],
  };
}

/** Such as `b3`, for a note at or above the root. */
export function degreeOf(note: Pitch, root: Pitch): string {
  const { steps, semitones } = intervalBetween(root, note);
  const number = String(Math.max(0, steps) + 1);
  const alter = semitones - degreeInterval(number).semitones;
  return (alter < 0 ? 'b' : '#').repeat(Math.abs(alter)) + number;
}

/** Sharps and flats in a degree or a chord's suffix, as signs. */
export function withSigns(text: string): string {
  return text.replace(/b(?=b?\d)/g, '♭').replaceAll('#', '♯');
}
