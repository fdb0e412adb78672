import { type Interval, noteName, STEPS, transposePitch } from '../theory';
import { child, children, isHidden, numberOf, textOf, within, type XmlNode } from './xml-tree';

const SUFFIXES = new Map(
  Object.entries({
    minor: 'm',
    augmented: 'aug',
    diminished: 'dim',
    dominant: '7',
    'dominant-seventh': '7',
    'major-seventh': 'maj7',
    'minor-seventh': 'm7',
    'diminished-seventh': 'dim7',
    'augmented-seventh': 'aug7',
    'augmented-ninth': 'aug9',
    'half-diminished': 'm7b5',
    'major-minor': 'm(maj7)',
    'minor-major': 'm(maj7)',
    'major-sixth': '6',
    'minor-sixth': 'm6',
    'dominant-ninth': '9',
    'major-ninth': 'maj9',
    'minor-ninth': 'm9',
    'dominant-11th': '11',
    'major-11th': 'maj11',
    'minor-11th': 'm11',
    'dominant-13th': '13',
    'major-13th': 'maj13',
    'minor-13th': 'm13',
    'suspended-second': 'sus2',
    'suspended-fourth': 'sus4',
    power: '5',
    major: '',
  }),
);

/** A chord symbol such as "F#m7/A". Roman numerals and figures have no root, and give nothing. */
export function readHarmony(node: XmlNode, transposition: Interval | undefined): string | undefined {
  const kind = child(node, 'kind');
  const name = textOf(kind) ?? '';
  if (isHidden(node)) return undefined;
  if (name === 'none') return kind?.attributes.text || 'N.C.';
  const [root, bass] = (['root', 'bass'] as const).map((role) => readNoteName(node, role, transposition));
  if (!root) return undefined;
  // The printed text wins. Programs that predate these names put it in the element itself, as in "min7".
  const suffix = kind?.attributes.text?.trim() || (SUFFIXES.get(name) ?? (name === 'other' ? '' : name));
  const degrees = children(node, 'degree').map((degree) => readDegree(degree, suffix));
  return `${root}${suffix}${degrees.join('')}${bass ? `/${bass}` : ''}`;
}

function readNoteName(
  harmony: XmlNode,
  role: 'root' | 'bass',
  transposition: Interval | undefined,
): string | undefined {
  const node = child(harmony, role);
  const step = STEPS.find((known) => known === textOf(node, `${role}-step`));
  const written = step && { step, alter: within(numberOf(node, `${role}-alter`), -2, 2) ?? 0, octave: 4 };
  return written && noteName(transposition ? transposePitch(written, transposition) : written);
}

function readDegree(node: XmlNode, suffix: string): string {
  const value = textOf(node, 'degree-value') ?? '';
  if (isHidden(node) || suffix.includes(value)) return '';
  const alter = numberOf(node, 'degree-alter') ?? 0;
  if (textOf(node, 'degree-type') === 'subtract') return `no${value}`;
  // Straight after the root, a flat would be read as part of its name.
  const altered = `${alter < 0 ? 'b' : '#'}${value}`;
  return alter === 0 ? `add${value}` : suffix ? altered : `(${altered})`;
}
