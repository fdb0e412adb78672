import type { Raster } from '../../image/raster';
import { cheapest } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt } from '../find-staves/staff';
import { STEM_OFFSET } from './find-stems';
import { lineEnd } from './ink';
import type { Figure } from './reading';
import type { StaffSymbols } from './signatures';

/** Hands the signs around a staff to its notes: tuplet numbers, fermatas, articulations, dynamics and octave lines. */
export function attachMarks(
  { staff, index, symbols }: StaffSymbols,
  systemFigures: readonly Figure[],
  ink: Raster,
): void {
  const { space } = staff;
  const figures = systemFigures.filter((figure) => figure.staff === index && figure.dropCost > figure.keepCost);
  for (const number of strongest(ofKind(symbols, 'tuplet', 0.25), space, space)) {
    // A number between two staves may be either's, so all of the system's notes compete for it.
    const first = tupletStart(
      number,
      systemFigures.filter((figure) => figure.dropCost > figure.keepCost),
      space,
    );
    if (first) first.tupletMark = Number(number.glyph);
  }
  for (const mark of strongest(ofKind(symbols, 'mark', 0.4), 0.5 * space, 0.5 * space)) {
    const { glyph } = mark;
    const nearest = (reachSpaces: number): Figure | undefined =>
      cheapest(figures, (figure) => {
        const across = Math.abs(centreX(figure, space) - mark.x);
        return across > reachSpaces * space ? Infinity : across + 0.1 * Math.abs(figure.y - mark.y);
      });
    if (glyph === 'segno' || glyph === 'coda') continue;
    if (glyph === 'ottava') {
      markOctaveLine(mark, staff, figures, ink);
    } else if (glyph === 'fermata') {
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

function markOctaveLine(mark: Found<'mark'>, staff: Staff, figures: readonly Figure[], ink: Raster): void {
  const { space } = staff;
  const position = staffPositionAt(staff, mark.x, mark.y);
  if (position > -2 && position < 10) return;
  const ends: number[] = [];
  for (let y = mark.y - space; y <= mark.y + space; y += 2) {
    const isOffStaff = Math.abs(staffPositionAt(staff, mark.x, y) - 4) > 5;
    if (isOffStaff) ends.push(lineEnd(ink, { x: mark.x + space, y }, 1.8 * space));
  }
  const end = Math.max(...ends);
  // Without a line it is a stray 8: a fingering, a bar number or figured bass.
  if (end < mark.x + 4 * space) return;
  for (const figure of figures.filter(({ x }) => x > mark.x - 2.5 * space && x < end))
    figure.ottava = position > 4 ? 1 : -1;
}
