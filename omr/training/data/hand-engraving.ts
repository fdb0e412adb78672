import type { Random } from './random';

const UNITS_PER_SPACE = 180;

/** Moves and bends what a computer sets alike every time. Done before labelling, so the labels follow. */
export function engraveByHand(svg: string, random: Random): string {
  const dotShift = random.between(-0.1, 0.5);
  const accidentalShift = random.between(-0.25, 0.1);
  const spaces = (shift: number, spread: number): number =>
    Math.round((shift + random.between(-spread, spread)) * UNITS_PER_SPACE);
  return svg
    .replace(
      /<ellipse cx="(\d+)" cy="(\d+)"/g,
      (_, x: string, y: string) =>
        `<ellipse cx="${Number(x) + spaces(dotShift, 0.15)}" cy="${Number(y) + spaces(0, 0.14)}"`,
    )
    .replace(
      /(href="#E26[^"]*" transform="translate\()(\d+), (\d+)/g,
      (_, start: string, x: string, y: string) =>
        `${start}${Number(x) + spaces(accidentalShift, 0.06)}, ${Number(y) + spaces(0, 0.1)}`,
    )
    .replace(/<g id="(E(?:4E[5-9]|26[0-4]|0[5678]\w|0A2|52\w|24\w))-[^"]*"/g, (tag, code: string) => {
      const slant = code.startsWith('E4E') ? random.between(-12, 8) : random.between(-3, 3);
      const width = code === 'E0A2' ? 1 : random.between(0.88, 1.12);
      return `${tag} transform="skewX(${slant}) scale(${width},1)" stroke-width="${random.pick([1, 1, 12, 24])}"`;
    });
}
