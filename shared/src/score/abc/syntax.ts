import { type Clef, type Key, keyTonic, noteName, type Pitch } from '../../theory';
import { type Fraction, formatFraction, fraction, multiply } from '../fraction';
import type { Articulation, Metre, Tempo } from '../model';
import { QUARTER } from '../resolve';

export const UNIT_LENGTH = fraction(1, 8);
export const OTTAVA_NAMES = new Map([
  [2, '15ma'],
  [1, '8va'],
  [0, 'loco'],
  [-1, '8vb'],
  [-2, '15mb'],
]);
export const ARTICULATION_SIGNS: Record<Articulation, string> = {
  staccato: '.',
  accent: '!accent!',
  tenuto: '!tenuto!',
  marcato: '!marcato!',
};

/** What ABC has no syntax for travels in a remark, which other programs skip. */
export function remark(text: string): string {
  return `[r:${text}]`;
}

/** Hides characters that mean something to ABC behind its `\uXXXX` escape. */
export function escapeText(text: string, alsoSpecial?: RegExp): string {
  const hide = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const plain = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\%$[\]]|&(?=#?\w+;)/g, hide);
  return alsoSpecial ? plain.replace(alsoSpecial, hide) : plain;
}

/** For a text that stands between quotes, where a semicolon would break the line. */
export function escapeQuoted(text: string, alsoSpecial?: RegExp): string {
  return escapeText(text, new RegExp(`[";]${alsoSpecial ? `|${alsoSpecial.source}` : ''}`, 'g'));
}

export function unescapeText(text: string): string {
  return text.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Under a clef with an 8, ABC writes the note where it is printed, an octave from where it sounds. */
export function pitchText({ step, alter, octave: sounding }: Pitch, clef: Clef, withAccidental: boolean): string {
  const octave = sounding - (clef.octave ?? 0);
  const accidental = alter === 0 ? '=' : (alter > 0 ? '^' : '_').repeat(Math.abs(alter));
  const letter = octave >= 5 ? step.toLowerCase() + "'".repeat(octave - 5) : step + ','.repeat(4 - octave);
  return (withAccidental ? accidental : '') + letter;
}

export function lengthText(written: Fraction): string {
  const { n, d } = multiply(written, fraction(UNIT_LENGTH.d));
  return `${n === 1 ? '' : n}${d === 1 ? '' : `/${d}`}`;
}

const CLEF_NAMES = { G: 'treble', F: 'bass', C: 'alto' };
const USUAL_LINES = { G: 2, F: 4, C: 3 };

/** ABC has an 8 only above or below the three usual clefs; others are written plain, at sounding pitch. */
export function writableClef(clef: Clef): Clef {
  const keepsOctave = Math.abs(clef.octave ?? 0) === 1 && clef.line === USUAL_LINES[clef.sign];
  return keepsOctave ? clef : { sign: clef.sign, line: clef.line };
}

export function clefText({ sign, line, octave }: Clef): string {
  if (sign === 'C' && line === 4) return 'clef=tenor';
  return `clef=${CLEF_NAMES[sign]}${line === USUAL_LINES[sign] ? '' : line}${octave ? (octave > 0 ? '+8' : '-8') : ''}`;
}

export function keyText(key: Key): string {
  return noteName(keyTonic(key)) + (key.mode === 'minor' ? 'm' : '');
}

export function metreText({ beats, beatType, symbol }: Metre): string {
  if (symbol === 'common' && beats === 4 && beatType === 4) return 'C';
  if (symbol === 'cut' && beats === 2 && beatType === 2) return 'C|';
  return `${beats}/${beatType}`;
}

/** Follows the speed in a `Q:` field when the page gave only the words. */
export const IMPLIED_TEMPO = 'implied';

export function tempoText({ bpm, beat = QUARTER, text, implied }: Tempo): string {
  const speed = `${formatFraction(beat)}=${Math.max(1, Math.round(bpm))}`;
  return text ? `"${escapeQuoted(text)}" ${speed}${implied ? ` "${IMPLIED_TEMPO}"` : ''}` : speed;
}
