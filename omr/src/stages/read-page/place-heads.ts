import type { Raster } from '../../image/raster';
import { sum } from '../../image/statistics';
import { ATTRIBUTES } from '../../model/vocabulary';
import { cheapest, surprise } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt, staffYAt } from '../find-staves/staff';
import type { PreparedPage } from '../prepare-page';
import { levelCover } from './ink';
import type { Head } from './reading';

export interface PlacedHead {
  symbol: Found<'head'>;
  staff: Staff;
  head: Head;
}

interface Place {
  staff: Staff;
  position: number;
  cost: number;
  isFloating: boolean;
}

/** In half spaces from the middle line: six ledger lines, widely set. */
const MAX_DISTANCE = 20;
/** Hand engravers set ledger lines further apart than staff lines, each by their own amount. */
const LEDGER_STRETCHES = [1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.35];

/** Gives each head its staff and its line or space. */
export function placeHeads(
  symbols: readonly Found[],
  { staves, ink, staffSpacePx: space }: PreparedPage,
): PlacedHead[] {
  const heads = strongest(ofKind(symbols, 'head'), 0.6 * space, 0.4 * space);
  const ledgered = new Map(heads.map((head) => [head, staves.filter((staff) => hasLedgerLine(head, staff, ink))]));
  const placesOf = (head: Found<'head'>, stretch: number): Place[] =>
    placesFor(head, staves, ledgered.get(head)!, stretch);
  const clear = heads.filter(({ score }) => score > 0.4);
  const misfit = (stretch: number): number =>
    sum(clear.map((head) => Math.min(8, placesOf(head, stretch)[0]?.cost ?? 0)));
  const stretch = cheapest(LEDGER_STRETCHES, (candidate) => misfit(candidate) + 10 * (candidate - 1)) ?? 1;

  return heads.flatMap((found) => {
    const [best, second] = placesOf(found, stretch);
    if (!best) return [];
    // A head that floats without ledger lines is a letter of the lyrics, or part of a tempo mark.
    const symbol = best.isFloating ? { ...found, score: 0.5 * found.score } : found;
    const doubt = 1 / (1 + Math.exp(((second?.cost ?? Infinity) - best.cost) / 1.5));
    const ties = { tieOut: symbol.has('tieOut', 'yes'), tieIn: symbol.has('tieIn', 'yes') };
    return [{ symbol, staff: best.staff, head: { x: symbol.x, y: symbol.y, position: best.position, doubt, ...ties } }];
  });
}

/** The staff that a symbol is nearest to, within `maxSpaces` of its middle line. */
export function nearestStaff(
  staves: readonly Staff[],
  { x, y }: { x: number; y: number },
  maxSpaces: number,
): Staff | undefined {
  return cheapest(staves, (staff) => {
    const distance = Math.abs(staffPositionAt(staff, x, y) - 4) / 2;
    return isAlong(staff, x) && distance <= maxSpaces ? distance : Infinity;
  });
}

const isAlong = (staff: Staff, x: number): boolean => x > staff.left - staff.space && x < staff.right + staff.space;

/** Whether there is a level stroke, wider than a letter, where the staff's first ledger line towards the head would be. */
function hasLedgerLine({ x, y }: Found, staff: Staff, ink: Raster): boolean {
  const fromMiddle = staffPositionAt(staff, x, y) - 4;
  if (Math.abs(fromMiddle) < 4.5 || Math.abs(fromMiddle) > MAX_DISTANCE) return false;
  const reach = 0.55 * staff.space;
  return [5.6, 5.8, 6, 6.2, 6.4, 6.6, 6.8, 7].some((distance) => {
    const lineY = staffYAt(staff, x, 4 + Math.sign(fromMiddle) * distance);
    return levelCover(ink, x - reach, x + reach, lineY) > 0.9;
  });
}

/** Likeliest first. Height says most, but between two staves only the ledger lines tell whose note it is. */
function placesFor(
  symbol: Found<'head'>,
  staves: readonly Staff[],
  ledgered: readonly Staff[],
  stretch: number,
): Place[] {
  const places = staves.flatMap((staff) => {
    const fromMiddle = staffPositionAt(staff, symbol.x, symbol.y) - 4;
    const distance = Math.abs(fromMiddle);
    if (!isAlong(staff, symbol.x) || distance > MAX_DISTANCE) return [];
    const outside = Math.max(0, distance - 4);
    const exact = 4 + Math.sign(fromMiddle) * (distance - outside + outside / stretch);
    const spread = 0.22 + (0.04 + 0.3 * (stretch - 1)) * Math.min(outside, 5);
    return [-1, 0, 1].map((step) => {
      const position = Math.round(exact) + step;
      const ledgers = position < 0 ? -Math.floor(-position / 2) : Math.max(0, Math.floor((position - 8) / 2));
      const isFloating = ledgers !== 0 && !ledgered.includes(staff);
      const cost =
        (isFloating ? 3 : 0) +
        (exact - position) ** 2 / (2 * spread ** 2) +
        Math.log(spread / 0.22) +
        surprise(symbol.has('onLine', position % 2 === 0 ? 'yes' : 'no'), 0.005) +
        surprise(symbol.has('ledgers', ATTRIBUTES.ledgers[Math.max(0, Math.min(10, ledgers + 5))]!), 0.003) +
        0.3 * outside;
      return { staff, position, cost, isFloating };
    });
  });
  return places.sort((a, b) => a.cost - b.cost);
}
