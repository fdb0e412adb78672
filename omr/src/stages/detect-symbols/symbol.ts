import { ATTRIBUTES, type Attribute, type AttributeValue, GLYPHS, type Glyph, type Kind } from '../../model/vocabulary';
import { cheapest } from '../../numbers';

/** Something the network found, with its doubts kept for the stages that know more. */
export interface Found<K extends Kind = Kind> {
  kind: K;
  x: number;
  y: number;
  /** How sure the network is that something is there. Real symbols mostly score above 0.5. */
  score: number;
  /** The likeliest glyph. */
  glyph: Glyph<K>;
  is(glyph: Glyph<K>): number;
  has<A extends Attribute>(attribute: A, value: AttributeValue<A>): number;
}

export const KINDS = Object.keys(GLYPHS) as Kind[];

/** A row is kind, x, y and score, then the chances of every kind's glyphs, then those of every attribute. */
const COLUMNS = new Map(
  [
    ...Object.entries(GLYPHS).flatMap(([kind, glyphs]) => glyphs.map((glyph) => `${kind} is ${glyph}`)),
    ...Object.entries(ATTRIBUTES).flatMap(([attribute, values]) => values.map((value) => `${attribute} ${value}`)),
  ].map((name, index) => [name, index + 4]),
);

export function readRow(row: Float32Array, originY: number, step: number): Found {
  const [index = 0, x = 0, y = 0, score = 0] = row;
  const kind = KINDS[index]!;
  const chance = (name: string): number => row[COLUMNS.get(name) ?? -1] ?? 0;
  const is = (glyph: string): number => chance(`${kind} is ${glyph}`);
  const glyph = cheapest<Glyph<Kind>>(GLYPHS[kind], (candidate) => -is(candidate)) ?? GLYPHS[kind][0];
  return {
    kind,
    x: x * step,
    y: originY + y * step,
    score,
    glyph,
    is,
    has: (attribute, value) => chance(`${attribute} ${value}`),
  };
}

export function ofKind<K extends Kind>(symbols: readonly Found[], kind: K, minScore = 0): Found<K>[] {
  return symbols.filter((symbol): symbol is Found<K> => symbol.kind === kind && symbol.score >= minScore);
}

/** Drops each symbol that has a stronger one within reach: both are then the same piece of print. */
export function strongest<T extends Found>(symbols: readonly T[], reachX: number, reachY: number): T[] {
  const kept: T[] = [];
  for (const symbol of symbols.toSorted((a, b) => b.score - a.score)) {
    if (!kept.some(({ x, y }) => Math.abs(x - symbol.x) < reachX && Math.abs(y - symbol.y) < reachY)) kept.push(symbol);
  }
  return kept.sort((a, b) => a.x - b.x);
}
