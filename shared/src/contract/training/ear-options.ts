import {
  type ChordId,
  chordSemitones,
  type IntervalId,
  intervalById,
  keyTonic,
  pitchClass,
  type ScaleId,
  scaleSemitones,
  toMidi,
} from '../../theory';
import type { EarDraft, EarOption } from './ear-question';
import { itemName } from './item-names';
import type { Random } from './random';
import type { EarTopic, Level } from './syllabus';

export const OPTION_COUNTS: Record<Level, number> = { easy: 3, medium: 4, hard: 5, expert: 6 };

const MIDDLE_C = 60;

interface Choosing {
  topic: EarTopic;
  level: Level;
  item: string;
  pool: readonly string[];
  mistakenFor: readonly string[];
  /** Which button is the right one. */
  position: number;
}

/** Every key of the level for a pitch. Otherwise a few: first what the learner confuses the answer with. */
export function chooseOptions(random: Random, draft: EarDraft, choosing: Choosing): EarOption[] {
  const { topic, level, item, pool, mistakenFor, position } = choosing;
  const option = (value: string): EarOption => ({
    value,
    label: itemName(topic, value),
    is_correct: value === item,
    sound: draft.soundOf(value),
  });
  if (topic === 'pitches') {
    const firstKey = MIDDLE_C + (draft.key ? pitchClass(toMidi({ ...keyTonic(draft.key), octave: 4 })) : 0);
    return pool
      .map(option)
      .map((key) => ({ ...key, midi_value: firstKey + pitchClass((key.sound[0]?.midi[0] ?? 0) - firstKey) }))
      .toSorted((a, b) => a.midi_value - b.midi_value);
  }

  const rank = (other: string): number => {
    if (mistakenFor.slice(0, 2).includes(other)) return -1;
    return level === 'expert' ? distance(topic, item, other) : 0;
  };
  const others = random
    .shuffle(pool.filter((other) => other !== item && !draft.unfit?.includes(other)))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, OPTION_COUNTS[level] - 1);
  return random.shuffle(others).toSpliced(position, 0, item).map(option);
}

/** Semitones between two intervals; for scales and chords, the notes that they do not share. */
function distance(topic: EarTopic, a: string, b: string): number {
  if (topic === 'intervals')
    return Math.abs(intervalById(a as IntervalId).semitones - intervalById(b as IntervalId).semitones);
  const notesOf = (id: string): number[] =>
    (topic === 'scales' ? scaleSemitones(id as ScaleId) : chordSemitones(id as ChordId)).map(pitchClass);
  const [ours, theirs] = [notesOf(a), notesOf(b)];
  return [...ours, ...theirs].filter((note) => ours.includes(note) !== theirs.includes(note)).length;
}
