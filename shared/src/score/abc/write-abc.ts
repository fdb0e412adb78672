import type { Score } from '../model';
import { type EventAddress, type ResolvedScore, resolveScore } from '../resolve';
import { AbcBody, type AbcToken } from './abc-body';

export interface AbcText {
  text: string;
  /** Where each event stands in `text`, in the order of the text. `end` is exclusive. */
  ranges: { address: EventAddress; start: number; end: number }[];
}

/** Bar indexes, from `from` up to but not including `to`. */
export interface BarRange {
  from: number;
  to: number;
}

const BARS_PER_LINE = 4;

/** The whole score as an ABC tune, or only `bars`, as one system with the clefs and keys in force there. */
export function writeAbc(score: Score, { bars }: { bars?: BarRange } = {}): AbcText {
  const resolved = resolveScore(score);
  const { text, tokens } = bars ? writeSystem(resolved, bars, bars.from === 0) : writeTune(resolved);
  const ranges: AbcText['ranges'] = [];
  for (const { piece, start, end } of tokens) {
    const previous = ranges.at(-1);
    if (piece.source && piece.first) ranges.push({ address: piece.source.address, start, end });
    else if (piece.source && previous) previous.end = end;
  }
  return { text, ranges };
}

/** For a view that draws many systems of one score and needs to know each piece it drew. */
export function writeSystem(
  resolved: ResolvedScore,
  bars: BarRange,
  withNames: boolean,
): { text: string; tokens: AbcToken[] } {
  if (!(bars.from >= 0 && bars.from < bars.to && bars.to <= resolved.bars.length)) {
    throw new RangeError(`Bars ${bars.from} to ${bars.to} are not within a score of ${resolved.bars.length} bars.`);
  }
  const body = new AbcBody(resolved, bars);
  body.writeHeader({ withTitle: false, withNames });
  body.writeLine(bars);
  return body;
}

function writeTune(resolved: ResolvedScore): AbcBody {
  const count = resolved.bars.length;
  const body = new AbcBody(resolved, { from: 0, to: count });
  body.writeHeader({ withTitle: true, withNames: true });
  for (let from = 0; from < count; ) {
    const upbeat = resolved.bars[from]?.bar.partial ? 1 : 0;
    const to = Math.min(count, from + BARS_PER_LINE + upbeat);
    body.writeLine({ from, to });
    from = to;
  }
  return body;
}
