import { cheapest } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { STEM_OFFSET } from './find-stems';
import { type Figure, isLikely } from './reading';
import type { StaffSymbols } from './signatures';

/** Hands the signs around a staff to its notes: tuplet numbers, fermatas, articulations and dynamics. */
export function attachMarks({ staff, index, symbols }: StaffSymbols, systemFigures: readonly Figure[]): void {
  const { space } = staff;
  const figures = systemFigures.filter((figure) => figure.staff === index && isLikely(figure));
  for (const number of strongest(ofKind(symbols, 'tuplet', 0.25), space, space)) {
    // A number between two staves may be either's, so all of the system's notes compete for it.
    const first = tupletStart(number, systemFigures.filter(isLikely), space);
    if (first) first.tupletMark = Number(number.glyph);
  }
  for (const mark of strongest(ofKind(symbols, 'mark', 0.4), 0.5 * space, 0.5 * space)) {
    const { glyph } = mark;
    const nearest = (reachSpaces: number): Figure | undefined =>
      cheapest(figures, (figure) => {
        const across = Math.abs(centreX(figure, space) - mark.x);
        return across > reachSpaces * space ? Infinity : across + 0.1 * Math.abs(figure.y - mark.y);
      });
    if (glyph === 'segno' || glyph === 'coda' || glyph === 'ottava') continue;
    if (glyph === 'fermata') {
      const figure = nearest(1.5);
      if (figure) figure.fermata = true;
    } else if (glyph === 'staccato' || glyph === 'accent' || glyph === 'tenuto') {
      const figure = nearest(0.9);
      if (figure?.heads.length) figure.articulations = [...new Set([...(figure.articulations ?? []), glyph])];
    } else {
      const figure = nearest(4);
      if (figure) figure.dynamic = glyph;
    }
  }
}

const centreX = (figure: Figure, space: number): number => figure.x + STEM_OFFSET * space;

/** The first of the neighbouring notes over whose middle the number stands. */
function tupletStart(number: Found<'tuplet'>, figures: readonly Figure[], space: number): Figure | undefined {
  const count = Number(number.glyph);
  const near = figures.filter(({ x, y }) => Math.abs(x - number.x) < 25 * space && Math.abs(y - number.y) < 9 * space);
  const groups = near.flatMap((first, index) => {
    const voice = near
      .slice(index)
      .filter(({ staff, stem }) => staff === first.staff && (!stem || !first.stem || stem === first.stem));
    const line = near.slice(index).filter(({ staff }) => staff === first.staff);
    const unbeamed = first.beam ? 1.2 : 0.4;
    return [
      ...(first.beam ? [{ members: first.beam, cost: first.beam.length === count ? 0 : 0.8 }] : []),
      ...[voice, line]
        .filter(({ length }) => length >= count)
        .map((run) => ({ members: run.slice(0, count), cost: unbeamed })),
      ...(count === 3 && voice.length >= 2 && voice[0]!.values[0]!.denominator !== voice[1]!.values[0]!.denominator
        ? [{ members: voice.slice(0, 2), cost: unbeamed + 0.4 }]
        : []),
    ];
  });
  return cheapest(groups, ({ members, cost }) => {
    const [first, last] = [members[0]!, members.at(-1)!];
    const miss = Math.abs((centreX(first, space) + centreX(last, space)) / 2 - number.x) / space;
    return miss > 2 ? Infinity : miss + cost + (0.15 * Math.abs((first.y + last.y) / 2 - number.y)) / space;
  })?.members[0];
}
