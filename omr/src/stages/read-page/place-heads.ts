import { ATTRIBUTES } from '../../model/vocabulary';
import { cheapest, surprise } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt } from '../find-staves/staff';
import type { Head } from './reading';

export interface PlacedHead {
  symbol: Found<'head'>;
  staff: Staff;
  head: Head;
}

/** In half spaces from the middle line: six ledger lines. */
const MAX_DISTANCE = 17.5;

/** Gives each head its staff, its line or space, and its accidental. */
export function placeHeads(symbols: readonly Found[], staves: readonly Staff[], space: number): PlacedHead[] {
  const heads = strongest(ofKind(symbols, 'head'), 0.6 * space, 0.4 * space).flatMap(
    (symbol) => placeHead(symbol, staves) ?? [],
  );
  attachAccidentals(heads, strongest(ofKind(symbols, 'accidental'), 0.5 * space, 0.7 * space));
  return heads;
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

/** Height says most, but between two staves only the ledger lines tell whose note it is. */
function placeHead(symbol: Found<'head'>, staves: readonly Staff[]): PlacedHead | undefined {
  const { x, y } = symbol;
  const options = staves.flatMap((staff) => {
    const exact = staffPositionAt(staff, x, y);
    const distance = Math.abs(exact - 4);
    if (!isAlong(staff, x) || distance > MAX_DISTANCE) return [];
    // Engravers space ledger lines less exactly than staff lines.
    const spread = 0.2 + 0.04 * Math.max(0, distance - 5);
    return [Math.floor(exact), Math.floor(exact) + 1].map((position) => {
      const ledgers = position < 0 ? -Math.floor(-position / 2) : Math.max(0, Math.floor((position - 8) / 2));
      const cost =
        (exact - position) ** 2 / (2 * spread ** 2) +
        surprise(symbol.has('onLine', position % 2 === 0 ? 'yes' : 'no'), 0.01) +
        surprise(symbol.has('ledgers', ATTRIBUTES.ledgers[Math.max(0, Math.min(10, ledgers + 5))]!), 0.003) +
        0.3 * distance;
      return { staff, position, cost };
    });
  });
  const best = cheapest(options, ({ cost }) => cost);
  if (!best) return undefined;
  const head = {
    x,
    y,
    position: best.position,
    tieOut: symbol.has('tieOut', 'yes'),
    tieIn: symbol.has('tieIn', 'yes'),
  };
  return { symbol, staff: best.staff, head };
}

const ALTERS = { flat: -1, natural: 0, sharp: 1, 'double-sharp': 2, 'double-flat': -2 } as const;
const ACCIDENTALS = Object.keys(ALTERS) as (keyof typeof ALTERS)[];

/** The network reports an accidental twice, as a sign and on its head. Either is enough when it is sure. */
function attachAccidentals(heads: readonly PlacedHead[], signs: readonly Found<'accidental'>[]): void {
  const signOf = new Map<PlacedHead, Found<'accidental'>>();
  for (const sign of signs) {
    const owner = cheapest(heads, ({ symbol, staff }) => {
      const [across, down] = [(symbol.x - sign.x) / staff.space, Math.abs(symbol.y - sign.y) / staff.space];
      if (across < 0.5 || across > 5.5 || down > 0.6) return Infinity;
      return across + 8 * down + symbol.has('accidental', 'none') + (symbol.score < 0.3 ? 3 : 0);
    });
    if (owner && sign.score * sign.has('inKey', 'no') > 0.05 && (signOf.get(owner)?.x ?? 0) < sign.x)
      signOf.set(owner, sign);
  }
  for (const placed of heads) {
    const sign = signOf.get(placed);
    const byHead = 1 - placed.symbol.has('accidental', 'none');
    const bySign = sign ? Math.min(1, 1.6 * sign.score) * sign.has('inKey', 'no') : 0;
    // In a chord the head often takes a neighbour's sign for its own.
    const isSignTaken =
      !sign &&
      signs.some(
        ({ x, y }) =>
          placed.head.x > x &&
          placed.head.x - x < 3.5 * placed.staff.space &&
          Math.abs(y - placed.head.y) < 1.6 * placed.staff.space,
      );
    if (isSignTaken || bySign + 0.7 * byHead < 0.65) continue;
    const glyph = cheapest(ACCIDENTALS, (name) => -(2 * (sign?.is(name) ?? 0) + placed.symbol.has('accidental', name)));
    if (glyph) placed.head.alter = ALTERS[glyph];
  }
}
