import { type Point, valueAt } from '../../image/raster';
import { median } from '../../image/statistics';
import type { PointMap } from '../../image/warp';
import type { TypesetCharacter } from '../load/pdf-text';
import type { PreparedPage } from '../prepare-page';
import { type Blot, xOf, yOf } from './find/blots';
import { partDashes } from './find/rows';
import { withDashes } from './ocr/read-row';
import { fold } from './terms';
import { centreOf, type Letter, overlapOf, type Row, spanOf, splitRuns, type TextLine, textOf } from './text-line';

interface Placed extends Letter {
  font: string;
  baseline: number;
  top: number;
  bottom: number;
  /** Of a capital in its font and size. */
  height: number;
}

const CAPITALS_PER_EM = 0.68;
const SAMPLE_LETTERS = 30;
const MAX_FONTS = 20;

/**
 * A PDF's own text as lines, and the ink that it does not account for. A font is believed only if a sample of it
 * looks like what it claims to say, which rules out notation fonts of any name and scrambled encodings.
 */
export async function readTypeset(
  characters: readonly TypesetCharacter[],
  page: PreparedPage,
  blots: readonly Blot[],
  read: (row: Row) => Promise<TextLine>,
): Promise<{ lines: TextLine[]; rest: Blot[] }> {
  const placed = characters.map((character) => place(character, page)).filter((letter) => isPrinted(letter, page));
  const believed = new Set<string>();
  for (const font of [...new Set(placed.map((letter) => letter.font))].slice(0, MAX_FONTS)) {
    const own = placed.filter((letter) => letter.font === font);
    const isNotation = own.filter((letter) => isOnStaff(letter, page)).length > 0.3 * own.length;
    if (!isNotation && (await looksAsClaimed(own, blots, read))) believed.add(font);
  }

  const rest = new Set(blots);
  const lines = toRows(placed.filter(({ font }) => believed.has(font))).map((letters) => toLine(letters, blots));
  for (const blot of lines.flatMap((line) => line.blots)) rest.delete(blot);
  return {
    lines: lines.map((line) => {
      // Engravers draw the hyphens and extenders of lyrics as lines.
      const level = [...rest].filter(
        ({ top, bottom }) => bottom > line.baseline - line.height && top < line.baseline + 0.3 * line.height,
      );
      const { dashes } = partDashes({ ...line, blots: level });
      return withDashes(
        line,
        dashes.filter((dash) => !line.letters.some((letter) => overlapOf(letter, dash) > 2)),
      );
    }),
    rest: [...rest],
  };
}

function place({ text, font, origin, top, corners, isSpaced }: TypesetCharacter, { toSource }: PreparedPage): Placed {
  const [base, up, a, b] = [origin, top, ...corners].map((point) => invert(toSource, point)) as [
    Point,
    Point,
    Point,
    Point,
  ];
  return {
    ...{
      text: text.replace(/[‐‑–—]/, '-').replace(/[ﬀ-ﬆ]/, (joined) => joined.normalize('NFKC')),
      font,
      isSpaced,
      confidence: 1,
    },
    ...{ left: Math.min(a.x, b.x), right: Math.max(a.x, b.x), top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) },
    baseline: base.y,
    height: CAPITALS_PER_EM * (base.y - up.y),
  };
}

/** Newton's method; on a typeset page the map is all but linear. */
function invert(map: PointMap, target: Point): Point {
  let [x, y] = [0, 0];
  for (let round = 0; round < 3; round++) {
    const [at, across, down] = [map(x, y), map(x + 1, y), map(x, y + 1)];
    const [a, b, c, d] = [across.x - at.x, down.x - at.x, across.y - at.y, down.y - at.y];
    const [dx, dy] = [target.x - at.x, target.y - at.y];
    x += (d * dx - b * dy) / (a * d - b * c);
    y += (a * dy - c * dx) / (a * d - b * c);
  }
  return { x, y };
}

/** Upright, and neither white nor covered. Beyond the cropped page there is no telling. */
function isPrinted({ left, right, top, bottom, height }: Placed, { ink, staffSpacePx }: PreparedPage): boolean {
  if (!(height > 0.3 * staffSpacePx && Math.max(height, right - left, bottom - top) < 20 * staffSpacePx)) return false;
  if (left < 0 || top < 0 || right > ink.width || bottom > ink.height) return true;
  for (let y = top - 0.5; y < bottom + 1; y++)
    for (let x = left - 0.5; x < right + 1; x++) if (valueAt(ink, x, y) > 30) return true;
  return false;
}

const isOnStaff = (letter: Placed, { staves }: PreparedPage): boolean =>
  staves.some(
    (staff) => overlapOf(staff, letter) > 0 && letter.baseline > staff.lines[0] && letter.baseline < staff.lines[4] + 1,
  );

async function looksAsClaimed(
  own: Placed[],
  blots: readonly Blot[],
  read: (row: Row) => Promise<TextLine>,
): Promise<boolean> {
  const [sample] = toRows(own)
    .map((letters) => toLine(letters.slice(0, SAMPLE_LETTERS), blots))
    .sort((a, b) => b.blots.length - a.blots.length);
  if (!sample || sample.blots.length < 4) return true;
  const seen = [...fold(textOf((await read(sample)).letters)).replace(/\s/g, '')];
  const claimed = [...fold(textOf(sample.letters)).replace(/\s/g, '')];
  // The longest common subsequence.
  let lengths = seen.map(() => 0);
  for (const letter of claimed) {
    const before = lengths;
    let best = 0;
    lengths = seen.map(
      (other, at) => (best = Math.max(best, before[at]!, other === letter ? (before[at - 1] ?? 0) + 1 : 0)),
    );
  }
  return (lengths.at(-1) ?? 0) >= 0.5 * claimed.length;
}

/** Words keep their raised figures, and join the words of the same size on their baseline. */
function toRows(placed: readonly Placed[]): Placed[][] {
  const words = splitRuns(placed, (letter, word) => {
    const [first, last] = [word[0]!, word.at(-1)!];
    const isNext = letter.left > last.left - 0.5 * first.height && letter.left - last.right < 0.6 * first.height;
    return !isNext || Math.abs(letter.baseline - first.baseline) > 0.8 * first.height;
  });
  const rows: Placed[][] = [];
  for (const word of words) {
    const { baseline, height } = word[0]!;
    const row = rows.find(
      ([first]) => Math.abs(first!.baseline - baseline) < 0.15 * height && Math.abs(first!.height / height - 1) < 0.06,
    );
    if (row) row.push(...word);
    else rows.push([...word]);
  }
  return rows.map((row) => row.sort((a, b) => centreOf(a) - centreOf(b)));
}

function toLine(placed: readonly Placed[], blots: readonly Blot[]): TextLine {
  const [baseline, height] = [median(placed.map((item) => item.baseline)), median(placed.map((item) => item.height))];
  const letters: Letter[] = [];
  for (const { text, left, right, isSpaced } of placed) {
    const last = letters.at(-1);
    // Imitation bold prints each letter twice.
    if (last?.text === text && Math.abs(last.left - left) < 0.1 * height) continue;
    const gap = last ? (left - last.right) / height : Infinity;
    letters.push({ text, left, right, confidence: 1, isSpaced: gap > 0.45 || (isSpaced && gap > 0.1) });
  }
  const covers = (pixel: number): boolean => {
    const [x, y] = [xOf(pixel) + 0.5, yOf(pixel) + 0.5];
    return placed.some(
      ({ left, right, top, bottom }) => x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1,
    );
  };
  const span = spanOf(placed);
  const own = blots
    .filter((blot) => blot.bottom > baseline - 2 * height && blot.top < baseline + height && overlapOf(blot, span) > 0)
    .filter(({ pixels }) => pixels.filter(covers).length > 0.6 * pixels.length);
  return { baseline, height, letters: composeAccents(letters), blots: own, isTypeset: true };
}

const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '¨': '\u0308',
  '˜': '\u0303',
  '¸': '\u0327',
  ˇ: '\u030c',
};

/** TeX prints an accent as a character of its own, over its letter. */
function composeAccents(letters: readonly Letter[]): Letter[] {
  return letters.filter((accent, index) => {
    const mark = /\p{M}/u.test(accent.text) ? accent.text : ACCENTS[accent.text];
    const base = [letters[index - 1], letters[index + 1]].find((other) => other && overlapOf(other, accent) > 0.5);
    if (!mark || !base) return true;
    base.text = (base.text.replace('ı', 'i') + mark).normalize('NFC');
    base.isSpaced ||= accent.isSpaced && base === letters[index + 1];
    return false;
  });
}
