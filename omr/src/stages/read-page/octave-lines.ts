import type { Point, Raster } from '../../image/raster';
import { cheapest } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt } from '../find-staves/staff';
import { levelCover, lineEnd, verticalCover } from './ink';
import { type Figure, isLikely, type SystemReading } from './reading';

interface OctaveLine {
  end: Point;
  /** 1 when it closes with a hook downwards, as above its notes; -1 upwards; 0 when it has none. */
  hook: number;
}

/** In staff spaces. An 8 with no hook and a shorter line is a fingering, a bar number or figured bass. */
const MIN_LENGTH = { hooked: 1.3, open: 4 };
/** In staff spaces from a staff's middle line. */
const MAX_DISTANCE = 12;
const MAX_INK_BESIDE = 0.4;
/** Added to the distance between a line and the notes of a staff that might own it, in staff spaces. */
const COST = { againstHook: 8, belowInnerStaff: 4 };

/** Shifts the notes under or over each octave line of a page. High notes can push a line nearer to the next staff. */
export function markOctaveLines(systems: readonly SystemReading[], symbols: readonly Found[], ink: Raster): void {
  const space = systems[0]?.staffSpacePx ?? 0;
  const owners = systems.flatMap(({ staves, bars }) =>
    staves.map(({ lines: staff }, index) => ({
      staff,
      isLowest: index === staves.length - 1,
      figures: bars
        .flatMap(({ figures }) => figures)
        .filter((figure) => figure.staff === index && (isLikely(figure) || figure.isSmall)),
    })),
  );
  const staves = owners.map(({ staff }) => staff);
  for (const mark of strongest(ofKind(symbols, 'mark', 0.4), 0.5 * space, 0.5 * space)) {
    const line = mark.glyph === 'ottava' ? followLine(mark, staves, space, ink) : undefined;
    if (!line) continue;
    const readings = owners.flatMap(({ staff, isLowest, figures }) => {
      const height = heightAbove(staff, mark);
      if (Math.abs(height) > MAX_DISTANCE) return [];
      const shift = Math.sign(height);
      const covered = figures.filter(({ x }) => x > mark.x - 2.5 * space && x < line.end.x);
      const cost =
        gapTo(covered, mark.y) / space +
        (line.hook === -shift ? COST.againstHook : 0) +
        (shift < 0 && !isLowest ? COST.belowInnerStaff : 0);
      return [{ covered, shift, cost }];
    });
    const best = cheapest(readings, ({ cost }) => cost);
    if (best) for (const figure of best.covered) figure.ottava = best.shift;
  }
}

const heightAbove = (staff: Staff, { x, y }: Point): number => (staffPositionAt(staff, x, y) - 4) / 2;

const gapTo = (figures: readonly Figure[], y: number): number =>
  Math.min(...figures.flatMap(({ heads }) => heads.map((head) => Math.abs(head.y - y))));

function followLine(mark: Point, staves: readonly Staff[], space: number, ink: Raster): OctaveLine | undefined {
  const isClear = (y: number, spaces: number): boolean =>
    staves.every((staff) => Math.abs(heightAbove(staff, { x: mark.x, y })) > spaces);
  if (!isClear(mark.y, 3)) return undefined;
  const ends: Point[] = [];
  for (let y = mark.y - space; y <= mark.y + space; y += 2) {
    if (isClear(y, 2.5)) ends.push({ x: lineEnd(ink, { x: mark.x + space, y }, 1.8 * space), y });
  }
  const farthest = Math.max(...ends.map(({ x }) => x));
  // Behind a short line every row reaches the hook; the line's own row is the one with most ink.
  const end = cheapest(
    ends.filter(({ x }) => x > farthest - 2),
    ({ x, y }) => -levelCover(ink, mark.x + 0.7 * space, x, y),
  );
  if (!end) return undefined;
  // A letter of a heading can pass for the 8 and the rest for its line, but a line has paper on both sides.
  const beside = [-0.4, 0.4].map((away) => levelCover(ink, mark.x + space, end.x - 3, end.y + away * space));
  if (end.x > mark.x + MIN_LENGTH.open * space && Math.max(...beside) > MAX_INK_BESIDE) return undefined;
  const hasInk = (way: number): boolean =>
    verticalCover(ink, end.x, 2, end.y + 0.3 * way * space, end.y + 0.8 * way * space) > 0.5;
  const hook = Number(hasInk(1)) - Number(hasInk(-1));
  return end.x > mark.x + MIN_LENGTH[hook ? 'hooked' : 'open'] * space ? { end, hook } : undefined;
}
