import { type Blot, heightOf, widthOf } from '../find/blots';
import { isLetterSized } from '../find/chains';
import type { ChordReading } from '../ocr/read-chord';
import { centreOf, claim, overlapOf, type Span, spanOf, type TextLine, textOf, wordsOf } from '../text-line';
import { isChordName, isSmallChordName, toEnglish } from './chord-names';
import { figureAt, type Host, neighbour } from './staves';

interface Candidate extends Span {
  host: Host;
  blots: Blot[];
  /** Of its first letter. */
  baseline: number;
  height: number;
}

const REACH_SPACES = 7;
const MAX_BLOTS = 14;
const MAX_CANDIDATES = 400;

/** Reads the short words over staves as chord symbols, and keeps them if the page has enough to be sure. */
export async function placeChords(
  blots: readonly Blot[],
  lines: readonly TextLine[],
  hosts: readonly Host[],
  read: (blots: Blot[]) => Promise<ChordReading | undefined>,
): Promise<void> {
  const words = findWords(blots, lines, hosts).slice(0, MAX_CANDIDATES);
  const found: (Candidate & ChordReading)[] = [];
  for (const word of words) {
    const typed = typedText(word, lines);
    const reading =
      typed === undefined
        ? ((await read(word.blots)) ?? readInLine(word, lines))
        : (isChordName(typed) || isSmallChordName(typed)) && { name: typed, isClear: true };
    if (reading) found.push({ ...word, ...reading, isClear: reading.isClear && !word.blots[0]!.doubt });
  }
  // A letter among other words on its line is a word too.
  const isLevel = (a: Candidate, b: Candidate): boolean =>
    a.host === b.host && Math.abs(a.baseline - b.baseline) < 0.7 * a.height;
  const chords = found.filter((chord) => {
    const isNear = (other: Candidate): boolean =>
      isLevel(chord, other) && overlapOf(chord, other) > -1.2 * chord.height;
    return (
      words.filter(isNear).length === found.filter(isNear).length ||
      found.filter((other) => isLevel(chord, other)).length >= 4
    );
  });
  const clear = chords.filter(({ name, isClear }) => isClear && /^[A-H]/.test(name));
  if (!areChords(clear)) return;

  const hasSmall = chords.some(({ name }) => /^(?:h|[cdfg]is)/.test(name));
  const kept = chords.filter((chord) => {
    const alike = clear.filter(
      (other) => other.host.index === chord.host.index && Math.abs(other.height / chord.height - 1) < 0.2,
    );
    const isInRow = chord.isClear || alike.some((other) => isLevel(chord, other)) || chord.name.length > 1;
    return /^[a-h]/.test(chord.name) ? hasSmall : alike.length >= Math.min(3, clear.length) && isInRow;
  });
  toEnglish(kept.map(({ name }) => name)).forEach((name, index) => {
    const chord = kept[index]!;
    const { host, left, baseline, height } = chord;
    // Some engravers centre a symbol on its note, and others start it there.
    const x = (left + Math.min(centreOf(chord), left + 2 * host.space) - 0.6 * host.space) / 2;
    const figure = figureAt(host, x, ({ chordSymbol }) => !chordSymbol);
    const bar = host.system.bars.find(({ right }) => x + 0.5 * host.space < right);
    if (figure && (Math.abs(figure.x - x) < 4 * host.space || bar?.figures.includes(figure))) figure.chordSymbol = name;
    for (const line of lines.filter((other) => Math.abs(other.baseline - baseline) < height))
      claim({ line, letters: line.letters.filter((letter) => overlapOf(letter, chord) > 0) });
  });
}

/** Rehearsal marks are capitals too, but each comes once, and in the order of the alphabet. */
function areChords(clear: readonly (Candidate & ChordReading)[]): boolean {
  const names = clear.toSorted((a, b) => a.host.lines[0] - b.host.lines[0] || a.left - b.left).map(({ name }) => name);
  const isAlphabet = names.every((name, index) => name.length === 1 && name >= (names[index - 1] ?? ''));
  return names.length >= 3 && new Set(names).size > 1 && !isAlphabet;
}

/** Each starts with a letter over a staff, and takes in what follows closely, raised or not. */
function findWords(blots: readonly Blot[], lines: readonly TextLine[], hosts: readonly Host[]): Candidate[] {
  const taken = new Set<Blot>();
  const startsWord = (blot: Blot): boolean =>
    lines.some(
      ({ isTypeset, blots: own, letters }) =>
        isTypeset &&
        own.includes(blot) &&
        letters.some(({ text, left, isSpaced }) => isSpaced && /[A-H]/.test(text) && Math.abs(left - blot.left) < 2),
    );
  return blots.flatMap((root, index): Candidate[] => {
    const height = heightOf(root);
    const near =
      taken.has(root) || root.doubt === 'attached' ? undefined : neighbour(hosts, root, root.bottom, 'under');
    if (!near || near.distance > REACH_SPACES || height < 0.75 * near.host.space || height > 3 * near.host.space)
      return [];
    if (widthOf(root) < 0.4 * height || !isLetterSized(root, near.host.space)) return [];
    const word = [root];
    for (let next = index + 1; next < blots.length && blots[next]!.left < spanOf(word).right + 0.42 * height; next++) {
      const blot = blots[next]!;
      const isInLine =
        blot.top > root.top - 0.8 * height && blot.bottom < root.bottom + 0.5 * height && blot.top < root.bottom;
      if (isInLine && startsWord(blot)) break;
      if (isInLine && blot.doubt !== 'attached' && !taken.has(blot)) word.push(blot);
    }
    for (const blot of word) taken.add(blot);
    return [{ ...spanOf(word), host: near.host, blots: word.slice(0, MAX_BLOTS), baseline: root.bottom, height }];
  });
}

/** The PDF's own text for a word, unless part of it is in a notation font or drawn. */
function typedText({ blots, ...word }: Candidate, lines: readonly TextLine[]): string | undefined {
  const own = lines.filter((line) => line.isTypeset && blots.some((blot) => line.blots.includes(blot)));
  if (!blots.every((blot) => own.some((line) => line.blots.includes(blot)))) return undefined;
  const level = lines.filter((line) => line.isTypeset && Math.abs(line.baseline - word.baseline) < 0.8 * word.height);
  const letters = level.flatMap((line) =>
    line.letters.filter((letter) => centreOf(letter) > word.left && centreOf(letter) < word.right),
  );
  return textOf(letters.sort((a, b) => a.left - b.left)).replaceAll(' ', '');
}

/** The letters beside a word sometimes help the network more than knowing that it is a chord. */
function readInLine(word: Candidate, lines: readonly TextLine[]): ChordReading | undefined {
  const line = lines.find(({ blots }) => blots.includes(word.blots[0]!));
  const inLine =
    line && wordsOf(line).find(({ left, right }) => Math.abs(left - word.left) + Math.abs(right - word.right) < 4);
  return inLine && inLine.confidence > 0.85 && isChordName(inLine.text)
    ? { name: inLine.text, isClear: false }
    : undefined;
}
