import { fold } from '../terms';
import { type Letter, type Span, spanOf, type TextLine, textOf } from '../text-line';
import { mend } from './mend-letters';

/** A run of letters that one note might carry. `from` and `to` count a verse's pieces. */
export interface Syllable extends Span {
  from: number;
  to: number;
  text: string;
  hyphen: boolean;
  extend: boolean;
  /** Its span without punctuation, which engravers leave out when they centre it. */
  core: Span;
  /** How unlike a syllable it is. */
  cost: number;
  confidence: number;
}

/** A letter with its punctuation, and what follows it. */
interface Piece {
  letters: Letter[];
  core: Letter;
  dash?: 'hyphen' | 'extend';
}

const MAX_LETTERS = 14;
/** In capitals. Words further apart than this never share a note. */
const WIDEST_ELISION = 0.85;
/** A wider gap is a space that the reader missed. */
const WIDEST_IN_WORD = 0.2;
const VOWELS = /[aeiouyæœø]+/g;
const ONSET = /^(?:[^aeiouy]?|[bcfgkp][lr]|[dt]r|[cpstw]h|gn|qu|s[cpt]r?|sch[lmnrw]?|thr|[ln]j|zw)[aeiouyæœø]/;

const isLetter = ({ text }: Letter): boolean => /\p{L}/u.test(text);

/** Every way to cut a verse into syllables. Spaces and hyphens are not enough: tight print drops them, and elisions span them. */
export function syllablesOf(line: TextLine, letters: readonly Letter[]): { count: number; syllables: Syllable[] } {
  const pieces = toPieces(mend(letters, line.isTypeset), line.height);
  const gapAfter = (index: number): number =>
    ((pieces[index + 1]?.letters[0]!.left ?? Infinity) - pieces[index]!.letters.at(-1)!.right) / line.height;
  const isSpaceAfter = (index: number): boolean => pieces[index + 1]?.letters.some(({ isSpaced }) => isSpaced) ?? true;
  const plain = (from: number, to: number): string =>
    fold(
      pieces
        .slice(from, to)
        .map(({ core }) => core.text)
        .join(''),
    );

  const syllables: Syllable[] = [];
  for (let from = 0; from < pieces.length; from++) {
    const startsWord = from === 0 || isSpaceAfter(from - 1) || pieces[from - 1]!.dash !== undefined;
    let joinCost = 0;
    for (let to = from + 1; to <= Math.min(pieces.length, from + MAX_LETTERS); to++) {
      const own = pieces.slice(from, to);
      const { dash, letters: closing } = own.at(-1)!;
      const endsWord = dash !== undefined || isSpaceAfter(to - 1);
      const [text, next, gap] = [plain(from, to), plain(to, to + 5), gapAfter(to - 1)];
      const isNewWord = closing.length > 1 && /[,;:!?.]/.test(closing.at(-1)!.text);
      const isCapitalNext = /\p{Ll}\p{Lu}/u.test(own.at(-1)!.core.text + (pieces[to]?.core.text ?? ''));
      const cutCost = endsWord || isNewWord || isCapitalNext ? 0 : splitCost(text, next, gap);
      const all = own.flatMap((piece) => piece.letters);
      syllables.push({
        ...{ ...spanOf(all), from, to, text: textOf(all), core: spanOf(own.map(({ core }) => core)) },
        hyphen: dash === 'hyphen' || !(endsWord || isNewWord || isCapitalNext || gap > WIDEST_IN_WORD),
        extend: dash === 'extend',
        cost: joinCost + cutCost + vowelCost(text, startsWord && endsWord),
        confidence: own.reduce((sum, { core }) => sum + core.confidence, 0) / own.length,
      });
      if (dash || gap > WIDEST_ELISION) break;
      if (endsWord) joinCost += /[aeiouy]$/.test(text) && /^h?[aeiouy]/.test(next) ? 0.5 : 0.6 + 2 * Math.max(0, gap);
    }
  }
  return { count: pieces.length, syllables };
}

function splitCost(before: string, after: string, gap: number): number {
  const splitsSound = /^(?:[cpst]h|qu|ie|ei|au|eu|ou|ea|ee|oo|ai)$/.test(before.slice(-1) + after.slice(0, 1));
  const takesConsonant = /[^aeiouy]$/.test(before) && /^[aeiouy]/.test(after);
  return (
    1.1 -
    3 * Math.max(0, gap - 0.1) +
    (ONSET.test(after) ? 0 : 1) +
    (splitsSound ? 1.2 : 0) +
    (takesConsonant ? 0.5 : 0)
  );
}

function vowelCost(text: string, isWholeWord: boolean): number {
  const count = text.match(VOWELS)?.length ?? 0;
  if (count === 0) return isWholeWord && text.length > 1 ? 1.3 : isWholeWord ? 2.2 : 3;
  const hasMuteE = count > 1 && /[^aeiouy]e(?:[sd]|st)?$/.test(text);
  return 1.0 * (count - 1) - (hasMuteE ? 0.8 : 0);
}

function toPieces(letters: readonly Letter[], height: number): Piece[] {
  const pieces: Piece[] = [];
  let opening: Letter[] = [];
  letters.forEach((letter, index) => {
    const last = pieces.at(-1);
    if (isLetter(letter)) {
      const isSpaced =
        letter.isSpaced ||
        (opening.length === 0 && (letters[index - 1]?.isSpaced ?? false) && !isLetter(letters[index - 1]!));
      pieces.push({ letters: [...opening, { ...letter, isSpaced }], core: letter });
      opening = [];
    } else if (letter.text === '-' || letter.text === '_') {
      // Older engravers set their hyphens on the baseline.
      const isHyphen = letter.text === '-' || letter.right - letter.left < 0.6 * height;
      const endsWord = last !== undefined && /[,;:!?.]/.test(last.letters.at(-1)!.text);
      if (last) last.dash ??= isHyphen && !endsWord ? 'hyphen' : 'extend';
    } else if (
      /[¡¿(„«]/.test(letter.text) ||
      (/["“‘'’]/.test(letter.text) && (letter.isSpaced || !last || last.dash))
    ) {
      opening.push(letter);
    } else if (
      last &&
      !last.dash &&
      /[,.;:!?…'’‘"“”»)]/.test(letter.text) &&
      letter.left - last.letters.at(-1)!.right < height
    ) {
      last.letters.push({ ...letter, isSpaced: false });
    }
  });
  return pieces;
}
