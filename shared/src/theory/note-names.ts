import { type Key, keyTonic } from './key';
import type { Pitch } from './pitch';

type Note = Pick<Pitch, 'step' | 'alter'>;

const IRREGULAR_GERMAN: Record<string, string> = {
  Hes: 'B',
  Ees: 'Es',
  Eeses: 'Eses',
  Aes: 'As',
  Aeses: 'Ases',
};

/** For people to read: `F♯`, `B♭♭`. Double signs are written twice, since few fonts have their glyphs. */
export function noteLabel({ step, alter }: Note): string {
  return step + (alter < 0 ? '♭'.repeat(-alter) : '♯'.repeat(alter));
}

export function pitchLabel(pitch: Pitch): string {
  return `${noteLabel(pitch)}${pitch.octave}`;
}

/** Such as `B♭ major`. A key of unknown mode is named as major. */
export function keyLabel(key: Key): string {
  return `${noteLabel(keyTonic(key))} ${key.mode ?? 'major'}`;
}

/** English B is H, and B flat is B. */
export function germanNoteName({ step, alter }: Note): string {
  const regular = (step === 'B' ? 'H' : step) + (alter < 0 ? 'es'.repeat(-alter) : 'is'.repeat(alter));
  return IRREGULAR_GERMAN[regular] ?? regular;
}

/** Minor keys are in lower case: `B-Dur`, `h-Moll`. */
export function germanKeyName(key: Key): string {
  const tonic = germanNoteName(keyTonic(key));
  return key.mode === 'minor' ? `${tonic.toLowerCase()}-Moll` : `${tonic}-Dur`;
}

/** As speakers of that language name it: `B♭` is `B` in German. */
export function noteLabelIn(note: Note, language: string): string {
  return language === 'de' ? germanNoteName(note) : noteLabel(note);
}

export function pitchLabelIn(pitch: Pitch, language: string): string {
  return `${noteLabelIn(pitch, language)}${pitch.octave}`;
}
