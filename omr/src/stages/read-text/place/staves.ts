import { cheapest } from '../../../numbers';
import type { Staff } from '../../find-staves/staff';
import type { BarReading, Figure, SystemReading } from '../../read-page/reading';
import { overlapOf, type Span } from '../text-line';

/** A staff of the page, with what text can be attached to. */
export interface Host extends Staff {
  system: SystemReading;
  index: number;
  /** The notes and rests that will be kept, left to right. */
  figures: Figure[];
}

export function hostsOf(systems: readonly SystemReading[]): Host[] {
  return systems.flatMap((system) => {
    const kept = system.bars
      .flatMap(({ figures }) => figures)
      .filter((figure) => figure.dropCost > figure.keepCost && !figure.isSmall);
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
