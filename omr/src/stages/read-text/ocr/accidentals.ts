import { type Blot, divide, heightOf, profileOf, widthOf, xOf, yOf } from '../find/blots';

/** The network has never seen a flat or a sharp, but their upright strokes give them away. */
export function accidentalOf(blot: Blot): 'b' | '#' | undefined {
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

/** A chord's root and the flat that touches it, or the root alone. */
export function partAccidental(root: Blot): Blot[] {
  const columns = profileOf(root, 'x');
  const narrowest = Math.ceil(0.5 * heightOf(root));
  const cuts = [...columns.keys()].filter(
    (x) => x >= narrowest && x <= columns.length - 4 && columns[x - 1]! < 0.5 * heightOf(root),
  );
  for (const cut of cuts.sort((a, b) => columns[a - 1]! - columns[b - 1]!)) {
    const [letter, sign] = divide(root, (x) => Number(x >= root.left + cut)).sort((a, b) => a.left - b.left);
    if (
      letter &&
      sign &&
      sign.top <= letter.top + 1 &&
      widthOf(root) > 0.95 * heightOf(letter) &&
      accidentalOf(sign) === 'b'
    )
      return [letter, sign];
  }
  return [root];
}
