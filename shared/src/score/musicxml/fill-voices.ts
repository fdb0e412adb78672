import { oddPart } from '../duration';
import { type Piece, toPieces } from '../engraving/pieces';
import { isBinary, nextGroup, type Span, type SpanGroup, toSpan } from '../engraving/tuplets';
import { add, compare, type Fraction, fraction, lcm, longest, subtract, sum, toNumber, ZERO } from '../fraction';
import type { PlacedEvent } from '../resolve';

/** Notation programs round a bar up to this grid, and call it corrupt if it is then not full. */
const FINEST_BAR_DIVISION = 64;
const SHORTEST_NOTE = 128;

/** The length a bar is written with: its own, rounded up to what can be shown without a tuplet. */
export function writtenBarLength(length: Fraction): Fraction {
  const grid = isBinary(length) ? FINEST_BAR_DIVISION : 8;
  return fraction(Math.ceil(toNumber(length) * grid), grid);
}

/**
 * A voice as pieces that fill the bar exactly and whose tuplets are all complete, which is what
 * notation programs insist on. Padding is invisible, and no event moves or changes its length.
 */
export function fillVoice(events: PlacedEvent[], barLength: Fraction): Piece[] {
  const spans = events.map((placed) => (placed.fillsBar ? { ...toSpan(placed), duration: barLength } : toSpan(placed)));
  const end = sum(spans.map((span) => span.duration));
  let position = end;
  for (const stop of [writtenBarLength(end), barLength]) {
    if (compare(position, stop) >= 0 || compare(stop, barLength) > 0) continue;
    spans.push({ source: undefined, onset: position, duration: subtract(stop, position) });
    position = longest([position, stop]);
  }

  const pieces: Piece[] = [];
  for (let index = 0; index < spans.length; ) {
    const stated = nextGroup(spans, index);
    const isSound = stated.complete && isBinary(sum(stated.spans.map((span) => span.duration)));
    const group = isSound ? stated : coveringGroup(spans.slice(index));
    pieces.push(...toPieces(group));
    index += group.spans.length;
  }
  return pieces;
}

/** One bracket over everything until the voice is back on a binary position. */
function coveringGroup(rest: Span[]): SpanGroup {
  const spans: Span[] = [];
  let length = ZERO;
  for (const span of rest) {
    spans.push(span);
    length = add(length, span.duration);
    if (isBinary(length)) break;
  }
  const actual = spans.reduce((all, span) => lcm(all, oddPart(span.duration.d)), 1);
  if (actual === 1) return { spans, tuplet: undefined, complete: true };
  // A bracket holds a whole number of one note value, so five beats of triplets are 15 in the time of 10.
  const beats = oddPart(length.n);
  // Mixed tuplets would call for notes shorter than any that exist, so those are written in longer values.
  const finest = Math.max(...spans.map(({ duration: { n, d } }) => fraction(n * actual, d).d));
  const normal = Math.max(1, Math.min(2 ** Math.floor(Math.log2(actual)), SHORTEST_NOTE / finest));
  return { spans, tuplet: { actual: actual * beats, normal: normal * beats }, complete: true };
}
