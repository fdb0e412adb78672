import { matchBars, type ReadText, readAbc, rewriteAbc } from '@stavelight/shared/abc-reader';
import { type AbcProblem, LIMITS } from '@stavelight/shared/contract';
import { type AbcText, type Score, type Spot, writeAbc } from '@stavelight/shared/score';

/** One step of the undo history. */
export interface Version {
  /** Differs between any two steps, and stays when a step's text is read. */
  serial: number;
  /** While a typed text is broken, the last score that could be read. */
  score: Score;
  spot?: Spot;
  /** Absent when the text follows from the score. */
  typed?: Typed;
  /** After pointing: the text that had been typed before, of which the new one keeps all it can. */
  lastTyped?: string;
}

export interface Typed {
  text: string;
  /** The score before any of it was typed, which knows where the bars are on the page. */
  over: Score;
  /** Until the text has been read: the last one that was, for a first look at the bar being typed in. */
  known?: ReadText;
  /** Absent until the text has been read. */
  reading?: { errors: AbcProblem[]; warnings: AbcProblem[]; ranges: AbcText['ranges']; isTooLong?: boolean };
}

/** A text with an error has no score. */
export interface TextRead {
  reading: NonNullable<Typed['reading']>;
  score?: Score;
}

export type Content = Omit<Version, 'serial'>;

const writtenTexts = new WeakMap<Score, AbcText & { lastTyped: string | undefined }>();

/** A stored revision as the editor holds it. */
export function toContent({ score, abc_notation }: { score: Score; abc_notation: string | null }): Content {
  // The text field and the reader both count a line break as one character.
  const text = abc_notation?.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  return text === undefined || text === textOf({ score }).text ? { score } : { score, typed: { text, over: score } };
}

export function textOf({ score, typed, lastTyped }: Content): AbcText {
  if (typed) return { text: typed.text, ranges: typed.reading?.ranges ?? [] };
  const known = writtenTexts.get(score);
  if (known && known.lastTyped === lastTyped) return known;
  return keepText({ score, lastTyped }, lastTyped === undefined ? writeAbc(score) : rewriteAbc(lastTyped, score));
}

/** Remembers what `textOf` is to answer. */
export function keepText({ score, lastTyped }: Content, text: AbcText): AbcText {
  const written = { ...text, lastTyped };
  writtenTexts.set(score, written);
  return written;
}

/** Whether `textOf` has nothing to work out. */
export function hasText({ score, typed }: Content): boolean {
  return typed !== undefined || writtenTexts.has(score);
}

export function readText(text: string, over: Score): TextRead {
  const nothing = { errors: [], warnings: [], ranges: [] };
  if (new Blob([text]).size > LIMITS.maxAbcBytes) return { reading: { ...nothing, isTooLong: true } };
  const result = readAbc(text);
  if (!result.ok) return { reading: { ...nothing, errors: result.errors } };
  const reading = { ...nothing, warnings: result.warnings, ranges: result.ranges };
  return { reading, score: matchBars(over, result.score) };
}

/** The version with its typed text read, and with the score of that text if it has one. */
export function readTyped(version: Version, done?: TextRead): Version {
  const { typed } = version;
  if (!typed || typed.reading) return version;
  const { reading, score } = done ?? readText(typed.text, typed.over);
  if (!score) return { ...version, typed: { ...typed, reading } };
  return { ...version, score, typed: { text: typed.text, over: typed.over, reading } };
}

export function isBroken({ typed }: Content): boolean {
  return Boolean(typed?.reading?.errors.length || typed?.reading?.isTooLong);
}
