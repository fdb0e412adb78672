import type { LineReader } from '../../../model/line-reader';
import { cheapest } from '../../../numbers';
import { type Blot, heightOf, profileOf, widthOf, xOf, yOf } from '../find/blots';
import { commonChord, isChordName, isSmallChordName } from '../place/chord-names';
import { spanOf, splitRuns } from '../text-line';
import { type Cutting, composeLine, LAYOUT, type Sheet } from './line-picture';
import { spell } from './spell';

/** What the network, which has seen no music, says for the signs of a chord symbol: first for sure, then perhaps. */
const LOOK_ALIKES: Record<string, [string, string]> = {
  '#': ['#', 'ft£$§HŁ4{}*&'],
  b: ['b', 'pP6hþÞ›»>)eo?'],
  C: ['C', 'c€(ÇĆČ'],
  G: ['G', '6ĞĢ'],
  '7': ['7', 'T?Z/'],
  '/': ['/⁄', 'Il|1'],
  '°': ['°º', 'oO0'],
  '5': ['5', 'S'],
  '1': ['1', 'lI'],
  s: ['s', 'S'],
  j: ['j', 'J'],
};
const SIGNS = [...'ABCDEFGHM#b/()+-°12345679adgijmnsu'];
const LOOK_ALIKE_CHANCE = 0.3;
const BEAM_WIDTH = 8;
/** Minus the logarithm of a reading's chance. */
const SURPRISE = { clear: 0.25, most: 4 };

export interface ChordReading {
  name: string;
  /** Its letters were plain to read, without knowing that they are a chord. */
  isClear: boolean;
}

/** Reads ink as a chord symbol, if it can be one. The first blot is its root. */
export async function readChord(
  blots: readonly Blot[],
  sheet: Sheet,
  reader: LineReader,
): Promise<ChordReading | undefined> {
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

/** The network has never seen a flat or a sharp, but their upright strokes give them away. */
function accidentalOf(blot: Blot): 'b' | '#' | undefined {
  const [width, height] = [widthOf(blot), heightOf(blot)];
  if (width < 4 || width > 0.85 * height) return undefined;
  const share = (left: number, right: number, top: number, bottom: number): number =>
    blot.pixels.filter((pixel) => {
      const [x, y] = [(xOf(pixel) - blot.left + 0.5) / width, (yOf(pixel) - blot.top + 0.5) / height];
      return x >= left && x < right && y >= top && y < bottom;
    }).length /
    ((right - left) * width * (bottom - top) * height);
  const columns = [...profileOf(blot, 'x')].map((count) => count / height);
  const third = Math.ceil(width / 3);
  const [leftStroke, rightStroke] = [Math.max(...columns.slice(0, third + 1)), Math.max(...columns.slice(-third - 1))];
  if (leftStroke > 0.8 && share(0.55, 1, 0, 0.3) < 0.06 && share(0.55, 1, 0.45, 0.75) > 0.3 && columns.at(-1)! < 0.6)
    return 'b';
  const hasTwoStrokes = Math.min(leftStroke, rightStroke) > 0.8 && Math.min(...columns.slice(third, -third + 1)) < 0.65;
  const rows = [...profileOf(blot, 'y')].map((count) => count / width);
  const hasOpenEnds = Math.max(rows[0]!, rows.at(-1)!) < 0.55;
  return hasTwoStrokes && hasOpenEnds && Math.max(columns[0]!, columns.at(-1)!) < 0.6 && width < 0.7 * height
    ? '#'
    : undefined;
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

/** A beam search through the network's steps that follows only the spellings of common chords. */
function likeliestChord(
  steps: readonly Float32Array[],
  alphabet: readonly string[],
): { text: string; surprise: number } | undefined {
  const outputs = (signs: string): number[] =>
    [...signs].map((sign) => alphabet.indexOf(sign)).filter((index) => index >= 0);
  const signs = SIGNS.map((sign) => ({
    sign,
    sure: outputs(LOOK_ALIKES[sign]?.[0] ?? sign),
    maybe: outputs(LOOK_ALIKES[sign]?.[1] ?? ''),
  }));
  // For each text so far, the chances that it ended in a blank and in its last sign.
  let beam = new Map([['', { closed: 1, open: 0 }]]);
  for (const chances of steps) {
    const sum = (indexes: readonly number[]): number => indexes.reduce((all, index) => all + chances[index]!, 0);
    const blank = sum([alphabet.length - 1, alphabet.indexOf(' ')]);
    const next: typeof beam = new Map();
    const add = (text: string, closed: number, open: number): void => {
      const known = next.get(text);
      next.set(text, { closed: closed + (known?.closed ?? 0), open: open + (known?.open ?? 0) });
    };
    for (const [text, { closed, open }] of beam) add(text, (closed + open) * blank, 0);
    for (const { sign, sure, maybe } of signs) {
      const chance = sum(sure) + LOOK_ALIKE_CHANCE * sum(maybe);
      if (chance < 1e-4) continue;
      for (const [text, { closed, open }] of beam) {
        const isRepeat = text.endsWith(sign);
        if (isRepeat) add(text, 0, open * chance);
        if (commonChord(text + sign)) add(text + sign, 0, (isRepeat ? closed : closed + open) * chance);
      }
    }
    beam = new Map([...next].sort(([, a], [, b]) => b.closed + b.open - a.closed - a.open).slice(0, BEAM_WIDTH));
  }
  const whole = [...beam].filter(([text]) => commonChord(text) === 'whole');
  return cheapest(
    whole.map(([text, { closed, open }]) => ({ text, surprise: -Math.log(closed + open) })),
    ({ surprise }) => surprise,
  );
}
