import { writeAbc } from '../../../score';
import { chordById, keyTonic, noteLabel, scaleById } from '../../../theory';
import type { WarmUpExercise } from './build-warm-up';
import type { Figure } from './figures';
import type { Variant } from './rhythms';

/** An exercise as the API serves it. The app builds its own from the same generator, in the user's language. */
export interface PracticeExercise {
  id: string;
  title: string;
  description: string;
  /** The first option's. */
  abc: string;
  /** Always 0: the notation is already in the key that was asked for. */
  transposition: number;
  scale_type: 'major' | 'minor';
  options: { value: Variant; label: string; abc: string }[];
}

const SHAPES: Record<Figure['shape'], string> = {
  'three-notes': 'Three notes up and down',
  'five-notes': 'Five notes up and down',
  'five-down': 'Five notes down',
  pivot: 'Back to the tonic',
  falling: 'From the top down',
  alberti: 'Alberti figure',
  open: 'Fifth and octave',
  scale: 'Scale',
  thirds: 'Broken thirds',
  fours: 'Groups of four',
  sixths: 'Broken sixths',
  triad: 'Broken triad',
  arpeggio: 'Arpeggio',
  inversions: 'Inversions',
  cadence: 'I-IV-V-I in broken chords',
  'two-five-one': 'ii-V-I in broken chords',
};

export function toPracticeExercise({ id, figure, key, hand, options }: WarmUpExercise): PracticeExercise {
  const { name } = 'chord' in figure ? chordById(figure.chord) : scaleById(figure.scale);
  const details = [SHAPES[figure.shape], figure.octaves > 1 && `${figure.octaves} octaves`, hand && `${hand} hand`];
  const written = options.map(({ variant, score }) => ({
    value: variant,
    label: variant === 'plain' ? 'As written' : variant.replace(/^./, (letter) => letter.toUpperCase()),
    abc: writeAbc(score).text,
  }));
  return {
    id,
    title: `${noteLabel(keyTonic(key))} ${name}`,
    description: details.filter(Boolean).join(', '),
    abc: written[0]?.abc ?? '',
    transposition: 0,
    scale_type: key.mode ?? 'major',
    options: written,
  };
}
