import { median } from '../../../image/statistics';
import { mean } from '../../../numbers';
import { IMPRINT, isDirection, isDynamic, wordsIn } from '../terms';
import {
  claim,
  type Letter,
  overlapOf,
  phrasesOf,
  type Span,
  spanOf,
  type TextLine,
  textOf,
  wordsOf,
} from '../text-line';
import { type Alignment, alignVerse } from './align-verse';
import { isChordName } from './chord-names';
import { type Host, type Neighbour, neighbour } from './staves';

interface Verse extends Alignment, Neighbour, Span {
  line: TextLine;
  letters: Letter[];
  isAbove: boolean;
}

/** In spaces: from a staff to its first verse, and from one verse to the next. */
const REACH = { first: 11, next: 5.5, above: 6 };
/** Prose that merely lies near a staff costs more than this for each syllable. */
const MAX_COST = 1.25;

/** Finds the lines that are sung, and puts their syllables on the notes. Returns those lines. */
export function placeLyrics(lines: readonly TextLine[], hosts: readonly Host[]): TextLine[] {
  const candidates = lines.flatMap((line) => toVerse(line, hosts) ?? []).sort((a, b) => a.distance - b.distance);
  const clear = withinReach(candidates.filter(isClearlySung));
  const verses = withinReach(candidates.filter((verse) => clear.includes(verse) || isLike(verse, clear)));
  for (const host of hosts) {
    const own = verses.filter((verse) => verse.host === host).sort((a, b) => a.line.baseline - b.line.baseline);
    const [above, below] = [own.filter(({ isAbove }) => isAbove), own.filter(({ isAbove }) => !isAbove)];
    sing(above, 0);
    // With words on both sides of a staff, the lower ones are the lower voice's.
    sing(below, above.length > 0 ? -1 : 0);
  }
  for (const verse of verses) claim(verse);
  return verses.map(({ line }) => line);
}

function toVerse(line: TextLine, hosts: readonly Host[]): Verse | undefined {
  const letters = phrasesOf(line, 1.5)
    .filter(
      ({ text }) =>
        !wordsIn(text).every((word) => /^[mpfsz]{1,3}$/.test(word) && isDynamic(word)) || !/\p{Ll}/u.test(text),
    )
    .flatMap((phrase) => phrase.letters);
  const words = wordsOf(line, letters).filter(({ text }) => /\p{L}/u.test(text));
  if (words.length === 0 || isDirection(textOf(letters)) || IMPRINT.test(textOf(letters))) return undefined;
  const isChordRow =
    words.filter(({ text }) => isChordName(text)).length > 0.6 * words.length ||
    (words.length > 4 && words.filter(({ text }) => /^[A-H]/.test(text)).length > 0.75 * words.length);
  if (isChordRow) return undefined;
  const span = spanOf(letters);
  const [over, under] = (['over', 'under'] as const).map((side): Verse | undefined => {
    const near = neighbour(hosts, span, line.baseline - (side === 'over' ? line.height : 0), side);
    if (!near || near.distance > 40 || line.height > 2.4 * near.host.space) return undefined;
    return { ...near, ...span, ...alignVerse(line, letters, near.host), line, letters, isAbove: side === 'under' };
  });
  if (!over || !under) return over ?? under;
  // Between the staves of a hymn both fit, and the words are the upper staff's.
  const isSameSystem = over.host.system === under.host.system;
  const handicap = isSameSystem ? 0.6 : under.distance < over.distance ? 0.15 : 0.8;
  return under.cost + handicap < over.cost && under.sung.length >= 3 ? under : over;
}

const confidenceOf = ({ sung }: Verse): number => mean(sung.map(({ syllable }) => syllable.confidence));

/** Syllables follow their notes, so they have hyphens or gaps between them that prose has not. */
function isSpread({ line, letters, sung, cost }: Verse): boolean {
  const gaps = letters.filter(
    ({ left, text }, index) => text === '-' || left - (letters[index - 1]?.right ?? left) > 0.9 * line.height,
  );
  return gaps.length >= 0.2 * (sung.length - 1) || cost < 0.4;
}

function isClearlySung(verse: Verse): boolean {
  const { sung, cost, coverage, isAbove } = verse;
  const words = sung
    .map(({ syllable }) => syllable.text)
    .filter((text) => /\p{L}{2}/u.test(text) && !isDirection(text));
  const isAmen =
    !isAbove && cost < 0.5 && words.length > 0 && verse.letters.some(({ text }) => text === '-') && sung.length > 1;
  const isEnough = isAmen || (words.length >= (isAbove ? 5 : 3) && words.length >= 0.5 * sung.length);
  return (
    isEnough && isSpread(verse) && cost < (isAbove ? 0.6 : 1) * MAX_COST && coverage > 0.3 && confidenceOf(verse) > 0.7
  );
}

/** A word or two prove nothing, unless they are set like the page's other lyrics and under the same singer. */
function isLike(verse: Verse, clear: readonly Verse[]): boolean {
  const { host, line, sung, cost, isAbove } = verse;
  if (sung.length === 0 || cost > 1.4 * MAX_COST || confidenceOf(verse) < (sung.length < 3 ? 0.8 : 0.6)) return false;
  if (sung.length > 3 && !isSpread(verse) && cost > 0.7 * MAX_COST) return false;
  const isBraced = ({ system, index }: Host): boolean => system.staves[index]!.brace !== undefined;
  const models = clear.filter(
    (other) =>
      other.isAbove === isAbove && (isBraced(host) ? isBraced(other.host) && other.host.index === host.index : true),
  );
  const isCrowded = clear.some(
    (other) =>
      Math.abs(other.line.baseline - line.baseline) < line.height &&
      other.letters.some((letter) => overlapOf(letter, verse) > 0),
  );
  const ratio = line.height / median(models.map((other) => other.line.height));
  return !isCrowded && ratio > (line.isTypeset ? 0.93 : 0.62) && ratio < (line.isTypeset ? 1.07 : 1.25);
}

/** `verses` come nearest first. Each must be near its staff or near the verse before it. */
function withinReach(verses: readonly Verse[]): Verse[] {
  const kept: Verse[] = [];
  for (const verse of verses) {
    const before = kept.findLast(({ host, isAbove }) => host === verse.host && isAbove === verse.isAbove);
    if (verse.distance < Math.max(verse.isAbove ? REACH.above : REACH.first, (before?.distance ?? 0) + REACH.next))
      kept.push(verse);
  }
  return kept;
}

/** `verses` come top to bottom. `voice` is 0 for the upper of two and -1 for the lower. */
function sing(verses: readonly Verse[], voice: number): void {
  let number = 0;
  verses.forEach(({ line, sung }, index) => {
    if (index === 0 || line.baseline - verses[index - 1]!.line.baseline > line.height) number++;
    for (const { syllable, figures } of sung) {
      const figure = figures.at(voice)!;
      const lyrics = figure.lyrics ?? [];
      const verse = Math.max(number, ...lyrics.map((lyric) => lyric.verse + 1));
      const { text, hyphen, extend } = syllable;
      figure.lyrics = [...lyrics, { verse, text, ...(hyphen && { hyphen }), ...(extend && { extend }) }];
    }
  });
}
