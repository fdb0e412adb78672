import { GLYPHS } from '../../model/vocabulary';
import { cheapest } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import type { PlacedHead } from './place-heads';

const ALTERS = { flat: -1, natural: 0, sharp: 1, 'double-sharp': 2, 'double-flat': -2 } as const;
/** The evidence, from sign and head together, at which an accidental is as likely there as not. */
const EVEN = 0.65;

/** The network reports an accidental twice, as a sign and on its head. Either is enough when it is sure. */
export function attachAccidentals(heads: readonly PlacedHead[], symbols: readonly Found[], space: number): void {
  const signs = strongest(ofKind(symbols, 'accidental'), 0.5 * space, 0.7 * space);
  const signOf = new Map<PlacedHead, Found<'accidental'>>();
  for (const sign of signs.filter((candidate) => strength(candidate) > 0.08)) {
    const owner = cheapest(heads, ({ symbol, staff }) => {
      const [across, down] = [(symbol.x - sign.x) / staff.space, Math.abs(symbol.y - sign.y) / staff.space];
      if (across < 0.5 || across > 5.5 || down > 0.6) return Infinity;
      return across + 8 * down + symbol.has('accidental', 'none') + (symbol.score < 0.3 ? 3 : 0);
    });
    const rival = owner && signOf.get(owner);
    if (owner && (!rival || strength(sign) > 0.7 * strength(rival))) signOf.set(owner, sign);
  }

  const taken = [...signOf.values()];
  for (const placed of heads) {
    const { head, symbol } = placed;
    const sign = signOf.get(placed);
    // In a chord, a head often takes its neighbour's sign for its own.
    const isNeighbours =
      !sign && taken.some(({ x, y }) => head.x > x && head.x - x < 3.5 * space && Math.abs(y - head.y) < 1.6 * space);
    const isFar =
      sign &&
      head.x - sign.x > 2.6 * space &&
      !heads.some(
        ({ head: other }) =>
          other !== head && Math.abs(other.x - head.x) < 1.5 * space && Math.abs(other.y - head.y) < 3 * space,
      );
    const seen =
      (sign ? strength(sign) * (isFar ? 0.5 : 1) : 0) +
      (isNeighbours ? 0.4 : 0.75) * (1 - symbol.has('accidental', 'none'));
    // Double sharps are rare, and a fingering beside a chord looks like one.
    const evidence = seen * (1 - 0.5 * (sign?.is('double-sharp') ?? symbol.has('accidental', 'double-sharp')));
    head.doubt = Math.max(head.doubt, 0.5 - 1.3 * Math.abs(evidence - EVEN));
    if (evidence < EVEN) continue;

    const [best, second] = GLYPHS.accidental
      .map((glyph) => ({ glyph, weight: 2 * (sign?.is(glyph) ?? 0) + symbol.has('accidental', glyph) }))
      .sort((a, b) => b.weight - a.weight);
    // Old engravings set the halves of a double flat apart.
    const isDoubled =
      best!.glyph === 'flat' &&
      sign &&
      signs.some((other) => other.glyph === 'flat' && strength(other) > 0.5 && isJustBefore(other, sign, space));
    head.alter = isDoubled ? -2 : ALTERS[best!.glyph];
    head.doubt = Math.max(head.doubt, second!.weight / (best!.weight + second!.weight));
  }
}

const strength = (sign: Found<'accidental'>): number => Math.min(1, 1.6 * sign.score) * sign.has('inKey', 'no');

const isJustBefore = (first: Found, second: Found, space: number): boolean =>
  Math.abs(first.y - second.y) < 0.25 * space && second.x > first.x && second.x - first.x < 1.3 * space;
