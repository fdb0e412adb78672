import type { Raster } from '../../image/raster';
import { mean } from '../../numbers';
import type { Found } from '../detect-symbols/symbol';
import type { Staff } from '../find-staves/staff';
import { firstInkX, verticalCover } from './ink';
import type { StaffReading } from './reading';

/** What a staff shows of the system it is in. */
export interface StaffClues {
  barlines: Found<'barline'>[];
  opensWithBassClef: boolean;
}

/** Staves that sound together, in reading order. */
export function groupSystems(staves: readonly Staff[], clues: ReadonlyMap<Staff, StaffClues>, ink: Raster): Staff[][] {
  const systems: Staff[][] = [];
  for (const staff of staves) {
    const above = systems.findLast((system) => system.at(-1)!.left < staff.right && system.at(-1)!.right > staff.left);
    if (above && areJoined(above.at(-1)!, staff, clues, ink)) above.push(staff);
    else systems.push([staff]);
  }
  return byColumn(systems);
}

/** An open book is read one page after the other. Its gutter is a gap that no system crosses. */
function byColumn(systems: Staff[][]): Staff[][] {
  for (const gutter of systems.map((system) => system[0]!.right + 1)) {
    const [left, right] = [
      systems.filter(([staff]) => staff!.right < gutter),
      systems.filter(([staff]) => staff!.left > gutter),
    ];
    if (right.length > 0 && left.length + right.length === systems.length) return [...left, ...byColumn(right)];
  }
  return systems;
}

function areJoined(upper: Staff, lower: Staff, clues: ReadonlyMap<Staff, StaffClues>, ink: Raster): boolean {
  const { space } = upper;
  const [top, bottom] = [upper.lines[4] + 0.3 * space, lower.lines[0] - 0.3 * space];
  if (bottom <= top) return false;
  const inner = (staff: Staff): number[] =>
    clues
      .get(staff)!
      .barlines.filter(({ x, score }) => score > 0.35 && x < staff.right - 2 * space)
      .map(({ x }) => x);
  const [upperLines, lowerLines] = [inner(upper), inner(lower)];
  const common = upperLines.filter((x) => lowerLines.some((other) => Math.abs(other - x) < 0.8 * space));
  const count = Math.max(upperLines.length, lowerLines.length);
  const agreement = count === 0 ? 1 : common.length / count;

  const drawnThrough = common.filter((x) => verticalCover(ink, x, 0.4 * space, top, bottom) > 0.9).length;
  if (drawnThrough >= Math.max(1, count / 2)) return true;
  // Some hymnals draw nothing between a treble and a bass staff, and a tight photo cuts the bracket off.
  const isPair = !clues.get(upper)!.opensWithBassClef && clues.get(lower)!.opensWithBassClef;
  if (isPair && agreement >= 0.75 && count >= 2) return true;
  // The line or bracket at the left edge. A page border or a shadow looks the same, so the bars must agree too.
  const edge = Math.max(
    ...[upper, lower].map(({ left }) => verticalCover(ink, left - 0.6 * space, 1.6 * space, top, bottom)),
  );
  // In a system of one bar, a single stray stroke is no disagreement.
  const isOneBar = upperLines.length + lowerLines.length <= 1;
  return (edge > 0.93 && (agreement >= 0.3 || isOneBar)) || (edge > 0.6 && agreement >= 0.75 && count >= 2);
}

/** Marks the pairs of staves that a brace joins. */
export function describeStaves(staves: readonly Staff[], ink: Raster): StaffReading[] {
  const readings: StaffReading[] = staves.map((lines) => ({ lines }));
  for (let index = staves.length - 2; index >= 0; index--) {
    const [upper, lower] = [readings[index]!, readings[index + 1]!];
    if (!lower.brace && hasBrace(staves[index]!, staves[index + 1]!, ink))
      [upper.brace, lower.brace] = ['upper', 'lower'];
  }
  return readings;
}

/** Seen from the left, a bracket is straight, while a brace has two shoulders that curve in towards its middle. */
function hasBrace(upper: Staff, lower: Staff, ink: Raster): boolean {
  const { space } = upper;
  const left = Math.min(upper.left, lower.left);
  const [top, height] = [upper.lines[0], lower.lines[4] - upper.lines[0]];
  // Searching from the staff outwards, so that a part's name in the margin is not taken for the edge.
  const edgeAt = (y: number): number => {
    let edge = left;
    for (let x = left; edge - x < 1.3 * space && left - x < 3.5 * space; x--)
      if (firstInkX(ink, x, x, y) !== undefined) edge = x;
    return edge;
  };
  const edge = (from: number, to: number): number => {
    const xs: number[] = [];
    for (let y = top + from * height; y <= top + to * height; y++) xs.push(edgeAt(y));
    return xs.sort((a, b) => a - b)[xs.length >> 1]!;
  };
  const bulges = [edge(0.38, 0.45) - edge(0.13, 0.25), edge(0.55, 0.62) - edge(0.75, 0.87)];
  return Math.min(...bulges) > 0.05 * space && mean(bulges) > 0.16 * space && mean(bulges) < 1.5 * space;
}
