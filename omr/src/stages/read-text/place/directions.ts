import type { Tempo } from '@stavelight/shared/score';
import type { BarReading } from '../../read-page/reading';
import { bpmOf, IMPRINT, isDynamic, isExpression, respell, wordsIn } from '../terms';
import { claim, type Phrase, type Span, toPhrase, wordsOf } from '../text-line';
import type { Metronome } from './metronome';
import { barAt, figureAt, type Host, nearestNeighbour, neighbour } from './staves';

const TEMPO_REACH_SPACES = 10;
const WORDS_REACH_SPACES = 6;
const MAX_WORDS = 8;

/** Without the scraps of notation that were read as punctuation or as a stray letter at either end. */
export function tidy(phrase: Phrase): string {
  const words = wordsOf(phrase.line, phrase.letters);
  const isSound = ({ text, confidence }: Phrase): boolean => /[\p{L}\d]/u.test(text) && confidence > 0.5;
  const letters = words
    .slice(Math.max(0, words.findIndex(isSound)), words.findLastIndex(isSound) + 1)
    .flatMap((word) => word.letters);
  const { text } = toPhrase(phrase.line, letters);
  const balanced = text.includes('(') === text.includes(')') ? text : text.replace(/[()]/g, '');
  return balanced.replaceAll('_', '').replace(/^[\s.,:;-]+|[\s,:;=-]+$/g, '');
}

const directionIn = (phrase: Phrase): string => (phrase.line.isTypeset ? tidy(phrase) : respell(tidy(phrase)));

/** The bar from which a tempo printed over a system holds. */
function barUnder(hosts: readonly Host[], span: Span, y: number): BarReading | undefined {
  const near = neighbour(hosts, span, y, 'under');
  if (!near || near.host.index > 0 || near.distance > TEMPO_REACH_SPACES) return undefined;
  const over = neighbour(hosts, span, y, 'over');
  return over && over.distance < 0.6 * near.distance
    ? undefined
    : barAt(near.host.system, span.left + 2 * near.host.space);
}

export function placeTempos(
  phrases: readonly Phrase[],
  metronomes: readonly Metronome[],
  hosts: readonly Host[],
): void {
  const marks = new Set(metronomes);
  for (const phrase of phrases) {
    const { baseline, height } = phrase.line;
    const text = directionIn(phrase).replace(/\s*\(?M\.\s?M\.?$/, '');
    const mark = metronomes.find(
      ({ left, top, bottom }) =>
        baseline > top && baseline - height < bottom && left > phrase.left && left - phrase.right < 4 * height,
    );
    const bpm = /^\p{Lu}/u.test(text) && wordsIn(text).length <= MAX_WORDS ? bpmOf(text) : undefined;
    const isLabel = mark && /\p{L}{3}/u.test(text) && phrase.confidence > 0.8;
    const tempo: Tempo | undefined = isLabel ? { ...mark.tempo, text } : bpm ? { bpm, text, implied: true } : undefined;
    const bar = barUnder(hosts, phrase, baseline);
    if (!tempo || !bar || isHeading(phrase, hosts)) continue;
    if (isLabel) marks.delete(mark);
    bar.tempo = tempo;
    claim(phrase);
  }
  for (const mark of metronomes) {
    const bar = barUnder(hosts, mark, mark.bottom);
    if (bar && marks.has(mark)) bar.tempo = { ...mark.tempo, ...(bar.tempo?.text && { text: bar.tempo.text }) };
    // The detector may have taken the mark's note for a high one of the staff.
    if (bar)
      bar.figures = bar.figures.filter(
        ({ x, y }) => !(x > mark.left - 8 && x < mark.right && y > mark.top && y < mark.bottom),
      );
  }
}

/** "Waltz" or "Andante" centred over the first system is the name of the piece. */
function isHeading({ left, right, line }: Phrase, [first]: readonly Host[]): boolean {
  if (!first || line.baseline > first.lines[0] - 3 * first.space) return false;
  return (
    left > first.left + 0.25 * (first.right - first.left) ||
    (right > (first.left + first.right) / 2 + 2 * first.space && left > first.left + 12 * first.space)
  );
}

/** Whatever else is legible and near a staff goes to its nearest note. */
export function placeWords(phrases: readonly Phrase[], hosts: readonly Host[]): void {
  for (const phrase of phrases) {
    const { line, confidence } = phrase;
    const text = directionIn(phrase).replace(/^(?:[pf]{1,3}|m[pf])\s|(?:\s*-)+$/g, '');
    const words = wordsIn(text).filter((word) => !isDynamic(word));
    const isKnown = words.some((word) => isExpression(word) && word !== 'ped') && confidence > 0.6;
    const isClear =
      confidence > 0.96 && words.some((word) => word.length >= (line.isTypeset ? 3 : 5)) && !IMPRINT.test(text);
    const near = nearestNeighbour(hosts, phrase, line.baseline - line.height / 2);
    if (
      !near ||
      words.length > MAX_WORDS ||
      near.distance > (isKnown ? 1 : 0.7) * WORDS_REACH_SPACES ||
      !(isKnown || isClear)
    )
      continue;
    const figure = figureAt(near.host, phrase.left, () => true);
    if (figure) figure.words = figure.words ? `${figure.words} ${text}` : text;
  }
}
