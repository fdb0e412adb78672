import { fraction, type Metre, sum } from '../score';
import { type Clef, type Interval, type Key, TREBLE_CLEF } from '../theory';
import { child, children, isHidden, numberOf, textOf, within, type XmlNode } from './xml-tree';

const USUAL_LINES = { G: 2, F: 4, C: 3 };
const GUITAR_CLEF: Clef = { ...TREBLE_CLEF, octave: -1 };

export type StaffKind = 'pitched' | 'percussion' | 'tablature';

export function readClef(node: XmlNode, transposition: Interval | undefined): { clef: Clef; kind: StaffKind } {
  const sign = textOf(node, 'sign')?.toUpperCase();
  if (sign === 'TAB') return { clef: GUITAR_CLEF, kind: 'tablature' };
  if (sign !== 'G' && sign !== 'F' && sign !== 'C') {
    return { clef: TREBLE_CLEF, kind: sign === 'PERCUSSION' ? 'percussion' : 'pitched' };
  }
  // A guitar or a double bass sounds an octave below the page. An 8 under the clef keeps its notes where they were.
  const octaves = transposition && transposition.semitones % 12 === 0 ? transposition.semitones / 12 : 0;
  const octave = within(numberOf(node, 'clef-octave-change') || octaves, -2, 2);
  const line = within(numberOf(node, 'line'), 1, 5) ?? USUAL_LINES[sign];
  return { clef: { sign, line, ...(octave && { octave }) }, kind: 'pitched' };
}

/** At concert pitch. A signature that is no run of fifths becomes none, and its notes take accidentals. */
export function readKey(node: XmlNode, transposition: Interval | undefined): Key {
  const shift = transposition ? 7 * transposition.semitones - 12 * transposition.steps : 0;
  let fifths = (within(numberOf(node, 'fifths'), -14, 14) ?? 0) + shift;
  while (Math.abs(fifths) > 7) fifths -= 12 * Math.sign(fifths);
  const mode = textOf(node, 'mode')?.toLowerCase();
  return mode === 'major' || mode === 'minor' ? { fifths, mode } : { fifths };
}

/** From written to sounding pitch. */
export function readTransposition(node: XmlNode): Interval | undefined {
  const octaves = within(numberOf(node, 'octave-change'), -4, 4) ?? 0;
  const semitones = within(numberOf(node, 'chromatic'), -48, 48) ?? 0;
  const steps = within(numberOf(node, 'diatonic'), -28, 28) || Math.round((7 * semitones) / 12);
  return semitones + 12 * octaves === 0
    ? undefined
    : { steps: steps + 7 * octaves, semitones: semitones + 12 * octaves };
}

/** 3+2 over 8, and 2/4 + 3/8, become one fraction. */
export function readMetre(node: XmlNode): Metre | undefined {
  const types = children(node, 'beat-type').map((type) => within(numberOf(type), 1, 128) ?? 0);
  const counts = children(node, 'beats').map(({ text }) =>
    text.split('+').reduce((total, part) => total + (within(Number(part), 1, 256) ?? Number.NaN), 0),
  );
  if (child(node, 'senza-misura') || types.length === 0 || types.length !== counts.length) return undefined;
  if (![...types, ...counts].every(Boolean)) return undefined;

  const beatType = Math.max(...types);
  const { n, d } = sum(counts.map((count, index) => fraction(count, types[index])));
  const { symbol } = node.attributes;
  return {
    beats: Math.round((n * beatType) / d),
    beatType,
    ...((symbol === 'common' || symbol === 'cut') && { symbol }),
    ...(isHidden(node) && { hidden: true }),
  };
}
