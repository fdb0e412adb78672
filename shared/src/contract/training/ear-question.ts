import type { Key } from '../../theory';
import type { Sound } from './sound';
import type { EarTopic } from './syllabus';

export type EarStyle = 'rising' | 'falling' | 'up-and-down' | 'together' | 'broken' | 'in-key' | 'absolute';

/** An answer, played as the question would be if it were the right one. */
export interface EarExample {
  /** An interval, scale or chord id, a degree, or a note's letter. */
  value: string;
  label: string;
  sound: Sound;
}

export interface EarOption extends EarExample {
  is_correct: boolean;
  /** The piano key that gives this answer, in the octave that starts on the tonic, or on middle C. */
  midi_value?: number;
}

export interface EarQuestion {
  id: number;
  category: EarTopic;
  /** The question in English. */
  text: string;
  input_type: 'options' | 'piano_keyboard';
  options: EarOption[];
  style: EarStyle;
  /** Heard before the right option's sound: a cadence, the reference A, or nothing. */
  lead_in: Sound;
  /** All that is heard. */
  abc: string;
  /** Of a pitch after a cadence. */
  key?: Key;
  /** For after the answer: the pitch walking to its tonic. */
  resolution?: Sound;
  /** Of a chord that is not in root position. */
  inversion?: number;
  /** The number of the bar that an interval from a sheet ends in. */
  bar?: number;
  /** The learner missed this before. */
  is_review: boolean;
}

/** A question before its options are chosen. */
export interface EarDraft extends Pick<EarQuestion, 'style' | 'key' | 'resolution' | 'inversion' | 'bar'> {
  lead_in?: Sound;
  /** Items that cannot be offered, because they would sound like the answer. */
  unfit?: string[];
  soundOf: (item: string) => Sound;
}

export function rightOption(question: EarQuestion): EarOption {
  return question.options.find((option) => option.is_correct) as EarOption;
}
