import { type Letter, splitRuns } from '../text-line';

/** "2." or "2" before a capital at the start of a line, also with the 1 misread, and "V. 2." anywhere. */
const VERSE_NUMBER = /^\d{1,2}(?:[.,)]|(?=\p{Lu}|[¡¿"“]))|^[lI][.,](?=\p{Lu}|[¡¿])|[Vv][.,][^.,][.,](?=\p{Lu})/gu;

/** Misreadings that no word of a song allows. Each pattern matches one letter of a word. */
const MISREADINGS: [RegExp, string][] = [
  [/(?<=\p{L})\.(?=\p{Ll})/gu, '-'],
  [/^[ij](?=[\p{Lu}0]\p{Ll})/gu, '¡'],
  [/(?<=\p{L})0/gu, 'o'],
  [/0/g, 'O'],
  [/^[1l[\]](?=\W*$)|^[Tl1](?=['’](?:[lI1]{2}|m|ve|d)\W*$)/g, 'I'],
  [/(?<=\p{L})[1[\]]|[1[\]](?=\p{L})|(?<=\p{Ll})I|(?<=^I['’].?)I/gu, 'l'],
];

/** A verse's letters without verse numbers and, unless they are a PDF's own, with misreadings put right. */
export function mend(letters: readonly Letter[], isTypeset: boolean): Letter[] {
  const marked = spelling(letters).replace(VERSE_NUMBER, (number) => ' '.repeat(number.length));
  const unnumbered = letters.filter((_, index) => marked[index] !== ' ');
  if (isTypeset) return unnumbered;
  return splitRuns(unnumbered, ({ isSpaced }) => isSpaced).flatMap((word) => {
    const mended = MISREADINGS.reduce((text, [pattern, letter]) => text.replace(pattern, letter), spelling(word));
    return word.map((letter, index) => ({ ...letter, text: mended[index]! }));
  });
}

/** One character for each letter, also for a ligature. */
const spelling = (letters: readonly Letter[]): string => letters.map(({ text }) => text[0]).join('');
