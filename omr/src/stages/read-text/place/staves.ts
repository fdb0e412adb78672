import { cheapest } from '../../../numbers';
import type { Staff } from '../../find-staves/staff';
import { type BarReading, type Figure, isLikely, type SystemReading } from '../../read-page/reading';
import { centreOf, overlapOf, type Span, splitRuns, type TextLine } from '../text-line';

/** A staff of the page, with what text can be attached to. */
export interface Host extends Staff {
  system: SystemReading;
  index: number;
  /** The notes and rests that will be kept, left to right. */
  figures: Figure[];
}

export function hostsOf(systems: readonly SystemReading[]): Host[] {
  return systems.flatMap((system) => {
    const kept = system.bars.flatMap(({ figures }) => figures).filter((figure) => isLikely(figure) && !figure.isSmall);
    return system.staves.map(({ lines }, index) => ({
      ...lines,
      system,
      index,
      figures: kept.filter(({ staff }) => staff === index),
    }));
  });
}

export interface Neighbour {
  host: Host;
  /** From the staff's outer line, in its spaces. */
  distance: number;
}

/** The nearest staff over or under something at height `y`. */
export function neighbour(
  hosts: readonly Host[],
  span: Span,
  y: number,
  side: 'over' | 'under',
): Neighbour | undefined {
  const distanceTo = ({ lines, space }: Host): number => (side === 'over' ? y - lines[4] : lines[0] - y) / space;
  const host = cheapest(hosts, (candidate) =>
    distanceTo(candidate) > -1 && overlapOf(candidate, span) > -2 * candidate.space ? distanceTo(candidate) : Infinity,
  );
  return host && { host, distance: distanceTo(host) };
}

export function nearestNeighbour(hosts: readonly Host[], span: Span, y: number): Neighbour | undefined {
  const both = [neighbour(hosts, span, y, 'under'), neighbour(hosts, span, y, 'over')];
  return cheapest(both, (near) => near?.distance ?? Infinity);
}

export const barAt = ({ bars }: SystemReading, x: number): BarReading =>
  bars.find(({ right }) => x < right) ?? bars.at(-1)!;

/** The figure that a text starting at `x` belongs to; of two voices, the upper. */
export function figureAt({ figures }: Host, x: number, isFree: (figure: Figure) => boolean): Figure | undefined {
  return cheapest(figures.filter(isFree), (figure) => Math.abs(figure.x - x) + 0.05 * figure.y);
}

/** In spaces: how far above or below two staves that stand side by side the gap between them still parts lines. */
const GUTTER_REACH = 16;

/** Across an open book, or past an indented coda, print on one level belongs to different systems. */
export function splitAtGutters(line: TextLine, hosts: readonly Host[]): TextLine[] {
  const near = hosts.filter(({ lines, space }) => Math.abs(lines[2] - line.baseline) < GUTTER_REACH * space);
  const gutters = near.flatMap((left) =>
    near
      .filter((right) => right.left > left.right && Math.abs(right.lines[2] - left.lines[2]) < 8 * left.space)
      .map((right) => left.right + Math.min(3 * left.space, (right.left - left.right) / 2)),
  );
  const runs = splitRuns(line.letters, (letter, run) =>
    gutters.some((x) => centreOf(run.at(-1)!) < x && centreOf(letter) >= x),
  );
  if (runs.length < 2) return [line];
  return runs.map((letters) => {
    const span = { left: letters[0]!.left, right: letters.at(-1)!.right };
    return { ...line, letters, blots: line.blots.filter((blot) => overlapOf(blot, span) > 0) };
  });
}
