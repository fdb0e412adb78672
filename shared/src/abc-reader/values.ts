import { type Fraction, fraction, type Metre, type Tempo } from '../score';
import { IMPLIED_TEMPO } from '../score/abc/syntax';
import { type Clef, diatonicIndex, type Key, pitchAtPosition, TREBLE_CLEF } from '../theory';
import { decodeEscapes } from './decode-escapes';
import { AbcError } from './source';
import type { ClefElement, KeyElement, MetreElement, TempoElement, TuneText } from './tune';

export const ALTERS = new Map([
  ['dblflat', -2],
  ['flat', -1],
  ['natural', 0],
  ['sharp', 1],
  ['dblsharp', 2],
]);

const MAX_DENOMINATOR = 10_080;
const MAX_WHOLE_NOTES = 64;
const MAX_BEATS = 128;

/** abcjs gives lengths as decimals, from which this recovers the fraction that was written. */
export function toLength(wholeNotes: number, offset: number): Fraction {
  if (wholeNotes > 0 && wholeNotes <= MAX_WHOLE_NOTES) {
    for (let d = 1; d <= MAX_DENOMINATOR; d++) {
      const n = Math.round(wholeNotes * d);
      if (n > 0 && Math.abs(wholeNotes * d - n) < 1e-9) return fraction(n, d);
    }
  }
  throw new AbcError(offset, 'This length is zero, too short or too long.');
}

export function toText(text: TuneText | undefined): string {
  const joined = Array.isArray(text) ? text.map((run) => run.text).join('') : (text ?? '');
  // abcjs replaces an escaped percent sign with a zero-width space and a full-width one.
  return decodeEscapes(joined.replaceAll('\u200B\uFF05', '%').replaceAll('\n', ' ').trim());
}

export function toClef({ type, clefPos }: ClefElement): Clef {
  const [, name, octave] = /^(treble|bass|alto)([+-]8)?$/.exec(type) ?? [];
  if (!name || !clefPos) return TREBLE_CLEF;
  const sign = name === 'treble' ? 'G' : name === 'bass' ? 'F' : 'C';
  return { sign, line: clefPos / 2, ...(octave && { octave: Math.sign(Number(octave)) }) };
}

/** Older files write a bass part in treble letters and move it with `middle=d`. Returns that move, in letters. */
export function middleShift(element: ClefElement): number {
  const { sign, line } = toClef(element);
  const [usual, treble] = [{ sign, line }, TREBLE_CLEF].map((clef) => diatonicIndex(pitchAtPosition(clef, 0)));
  const shift = (usual ?? 0) - (treble ?? 0) - (element.verticalPos ?? Number.NaN);
  return shift % 7 === 0 ? shift : 0;
}

/** The signature, and what it does to each letter, which in ABC need not follow the circle of fifths. */
export function toKey({ accidentals = [], mode }: KeyElement): { key: Key; alters: Map<string, number> } {
  const signs = accidentals.filter(({ acc }) => acc !== 'natural');
  const alters = new Map(signs.map(({ note, acc }) => [note.toUpperCase(), ALTERS.get(acc) ?? 0]));
  const fifths = [...alters.values()].reduce((total, alter) => total + Math.sign(alter), 0);
  return { key: { fifths, ...(mode === 'm' && { mode: 'minor' }) }, alters };
}

export function toMetre({ type, value }: MetreElement, offset: number): Metre {
  if (type === 'cut_time') return { beats: 2, beatType: 2, symbol: 'cut' };
  const [first] = value ?? [];
  if (!first) return { beats: 4, beatType: 4, symbol: 'common' };
  const beats = first.num.split(/[+.]/).reduce((total, part) => total + Number(part), 0);
  return checkMetre({ beats, beatType: Number(first.den ?? 4) }, offset);
}

export function checkMetre(metre: Metre, offset: number): Metre {
  const { beats, beatType } = metre;
  if (beats >= 1 && beats <= MAX_BEATS && [1, 2, 4, 8, 16, 32, 64].includes(beatType)) return metre;
  throw new AbcError(offset, `${beats}/${beatType} is not a metre that can be written.`);
}

export function toTempo(element: TempoElement, offset: number): Tempo | undefined {
  const { bpm, duration, preString, postString, suppressBpm } = element;
  if (!bpm || !Number.isFinite(bpm) || bpm < 0) return undefined;
  const beat = toLength(duration?.reduce((total, length) => total + length, 0) ?? 0.25, offset);
  const text = toText(preString ?? postString);
  const implied = preString !== undefined && (postString === IMPLIED_TEMPO || suppressBpm === true);
  return { bpm, ...(beat.d !== 4 || beat.n !== 1 ? { beat } : {}), ...(text && { text }), ...(implied && { implied }) };
}
