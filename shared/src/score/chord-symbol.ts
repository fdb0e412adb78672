import { type Interval, noteName, type Pitch, type Step, transposePitch } from '../theory';

type NoteName = Pick<Pitch, 'step' | 'alter'>;

export interface ChordSymbol {
  root: NoteName;
  /** All between root and bass, such as "m7b5". */
  suffix: string;
  bass: NoteName | undefined;
}

const PATTERN = /^([A-G])(##|bb|[#♯b♭]?)(.*?)(?:\/([A-G])(##|bb|[#♯b♭]?))?$/u;

/** Undefined for text that names no chord, such as "N.C.". */
export function parseChordSymbol(text: string): ChordSymbol | undefined {
  const [, root, rootSign = '', suffix = '', bass, bassSign = ''] = PATTERN.exec(text) ?? [];
  if (!root) return undefined;
  return { root: toNoteName(root, rootSign), suffix, bass: bass ? toNoteName(bass, bassSign) : undefined };
}

export function transposeChordSymbol(text: string, interval: Interval): string {
  const chord = parseChordSymbol(text);
  if (!chord) return text;
  const move = (name: NoteName): string => noteName(transposePitch({ ...name, octave: 4 }, interval));
  return `${move(chord.root)}${chord.suffix}${chord.bass ? `/${move(chord.bass)}` : ''}`;
}

function toNoteName(letter: string, sign: string): NoteName {
  return { step: letter as Step, alter: /[b♭]/u.test(sign) ? -sign.length : sign.length };
}
