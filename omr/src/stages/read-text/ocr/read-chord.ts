import type { LineReader } from '../../../model/line-reader';
import { type Blot, heightOf } from '../find/blots';
import { isChordName, isSmallChordName } from '../place/chord-names';
import { spanOf, splitRuns } from '../text-line';
import { accidentalOf, partAccidental } from './accidentals';
import { likeliestChord } from './likeliest-chord';
import { type Cutting, composeLine, LAYOUT, type Sheet } from './line-picture';
import { spell } from './spell';

/** Minus the logarithm of a reading's chance. */
const SURPRISE = { clear: 0.45, most: 4 };

export interface ChordReading {
  name: string;
  /** Its letters were plain to read, without knowing that they are a chord. */
  isClear: boolean;
}

/** Reads ink as a chord symbol, if it can be one. The first blot is its root. */
export async function readChord(
  word: readonly Blot[],
  sheet: Sheet,
  reader: LineReader,
): Promise<ChordReading | undefined> {
  const blots = [...partAccidental(word[0]!), ...word.slice(1)];
  const root = blots[0]!;
  const accidentals = blots.map((blot, index) =>
    index > 0 && heightOf(blot) > 0.55 * heightOf(root) ? accidentalOf(blot) : undefined,
  );
  const { pixels, width } = composeLine(
    sheet,
    toCuttings(
      blots.filter((_, index) => !accidentals[index]),
      reader,
    ),
    reader.height,
  );
  const steps = await reader.run(pixels, width);
  const spoken = spell(steps, reader);
  const text = spoken.map((letter) => letter.text).join('');
  const isPlain =
    spoken.every(({ confidence }) => confidence > 0.9) &&
    (isChordName(text) || (isSmallChordName(text) && text[0] !== 'c'));
  const chord = isPlain ? { text, surprise: 0 } : likeliestChord(steps, reader.alphabet);
  if (!chord || chord.surprise > SURPRISE.most) return undefined;

  const name = accidentals.reduce<string>((spelled, sign, index) => {
    if (!sign) return spelled;
    if (index === 1) return spelled[0] + sign + spelled.slice(1);
    return index === blots.length - 1
      ? spelled + sign
      : spelled.replace(/(?:1[13]|\d)\)?(?:\/.*)?$/, (rest) => sign + rest);
  }, chord.text);
  return isChordName(name) || isSmallChordName(name) ? { name, isClear: chord.surprise < SURPRISE.clear } : undefined;
}

/** Raised figures are brought down to the line, and to its size. */
function toCuttings(blots: readonly Blot[], reader: LineReader): Cutting[] {
  const root = blots[0]!;
  const height = heightOf(root);
  const capitals = LAYOUT.capitals * reader.height;
  const isRaised = (blot: Blot): boolean => blot.bottom < root.bottom - 0.2 * height && heightOf(blot) > 0.5 * height;
  const groups = splitRuns(
    blots,
    (blot, run) =>
      (isRaised(blot) !== isRaised(run[0]!) && heightOf(blot) > 0.3 * height) ||
      blot.left - spanOf(run).right > 0.3 * height,
  );
  return groups.map((group) => {
    const raised = group.filter(isRaised);
    const size = raised.length > 0 ? Math.max(0.7 * height, ...raised.map(heightOf)) : height;
    return { blots: group, baseline: raised[0]?.bottom ?? root.bottom, scale: capitals / size, gap: 0.12 * capitals };
  });
}
