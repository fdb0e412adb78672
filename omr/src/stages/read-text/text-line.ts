import { mean } from '../../numbers';
import type { Blot } from './find/blots';

/** Positions are pixels of the straightened page. */
export interface Span {
  left: number;
  right: number;
}

export interface Letter extends Span {
  /** Hyphens between syllables are `-`, and lines on the baseline `_`, whether typed or drawn. */
  text: string;
  confidence: number;
  /** A space comes before it. */
  isSpaced: boolean;
}

/** Ink that shares a baseline and a size, before it is read. */
export interface Row {
  baseline: number;
  /** Of its capitals. */
  height: number;
  blots: Blot[];
}

export interface TextLine extends Row {
  /** Left to right. */
  letters: Letter[];
  /** It is a PDF's own text. */
  isTypeset: boolean;
}

/** Neighbouring letters of a line: a word, or several. */
export interface Phrase extends Span {
  text: string;
  confidence: number;
  letters: Letter[];
  line: TextLine;
}

export const centreOf = ({ left, right }: Span): number => (left + right) / 2;

export const overlapOf = (a: Span, b: Span): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

export const spanOf = (spans: readonly Span[]): Span => ({
  left: spans.reduce((least, { left }) => Math.min(least, left), Infinity),
  right: spans.reduce((most, { right }) => Math.max(most, right), -Infinity),
});

export const textOf = (letters: readonly Letter[]): string =>
  letters.map(({ text, isSpaced }, index) => (isSpaced && index > 0 ? ` ${text}` : text)).join('');

export function toPhrase(line: TextLine, letters: Letter[]): Phrase {
  const confidence = mean(letters.map((letter) => letter.confidence));
  return { ...spanOf(letters), text: textOf(letters), confidence, letters, line };
}

/** Cuts a list wherever `isBreak` says that an item does not go on from the run so far. */
export function splitRuns<T>(items: readonly T[], isBreak: (item: T, run: readonly T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && !isBreak(item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Cuts a line at gaps wider than `gap` capitals. */
export function phrasesOf(line: TextLine, gap: number): Phrase[] {
  const runs = splitRuns(line.letters, (letter, run) => letter.left - run.at(-1)!.right > gap * line.height);
  return runs.map((letters) => toPhrase(line, letters));
}

export const wordsOf = (line: TextLine, letters: readonly Letter[] = line.letters): Phrase[] =>
  splitRuns(letters, ({ isSpaced }) => isSpaced).map((word) => toPhrase(line, word));

/** Takes letters off their line once they have been given a meaning, so that they get no second one. */
export function claim({ line, letters }: Pick<Phrase, 'line' | 'letters'>): void {
  const claimed = new Set(letters);
  line.letters = line.letters.filter((letter) => !claimed.has(letter));
}
