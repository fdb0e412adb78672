import { type BarRange, type ResolvedScore, toNumber } from '../score';
import { isInvisible, noteOf } from '../score/engraving/pieces';
import { BOTTOM_LINE } from './correct-note';
import type { DrawnPiece } from './correct-tune';
import type { NotePlace } from './display';

/** Where things are in a drawn system. Distances are shares of its width or height; times are whole notes. */
export interface SystemLayout {
  /** In abcjs units. */
  size: { width: number; height: number };
  top: number;
  bottom: number;
  bars: BarLayout[];
  heads: Head[];
}

export interface BarLayout {
  bar: number;
  left: number;
  right: number;
  /** Sorted, from the start of the bar to its end. */
  columns: { time: number; x: number }[];
  notes: { from: number; to: number; shapes: Element[] }[];
}

/** A note head or a rest. */
export interface Head extends NotePlace {
  x: number;
  y: number;
  /** The head alone, or all of the event if it has no other. */
  shape: SVGElement | undefined;
  event: SVGElement | undefined;
}

/** What abcjs drew, in its own units. */
export interface Engraving {
  size: SystemLayout['size'];
  staves: { topLine: number; bottomLine: number }[];
  /** The left edge, then the end of each bar. */
  barLines: number[];
  pieces: DrawnPiece[];
}

const NOTE_HEAD_WIDTH = 10;
const MIDDLE_LINE = BOTTOM_LINE + 4;

export function layOutSystem(engraving: Engraving, resolved: ResolvedScore, { from, to }: BarRange): SystemLayout {
  const { size, staves, barLines, pieces } = engraving;
  const bars = resolved.bars.slice(from, to).map(({ length }, index): BarLayout => {
    const [left = 0, right = 0] = barLines.slice(index);
    const own = pieces.filter(({ token }) => token.bar === from + index);
    const columns = [...findColumns(own, left), { time: toNumber(length), x: right }];
    return {
      bar: from + index,
      left: left / size.width,
      right: right / size.width,
      columns: columns.map(({ time, x }) => ({ time, x: x / size.width })),
      notes: own.filter(({ token }) => noteOf(token.piece)).map(toNote),
    };
  });
  return {
    size,
    top: (staves[0]?.topLine ?? 0) / size.height,
    bottom: (staves.at(-1)?.bottomLine ?? size.height) / size.height,
    bars,
    heads: pieces.flatMap((piece) => findHeads(piece, engraving)),
  };
}

/** `x` and `y` are shares of the system, and may lie outside it. */
export function nearestHead({ heads, size }: SystemLayout, x: number, y: number): Head | undefined {
  const distance = (head: Head): number => Math.hypot((head.x - x) * size.width, (head.y - y) * size.height);
  return heads.reduce<Head | undefined>(
    (best, head) => (best && distance(best) <= distance(head) ? best : head),
    undefined,
  );
}

export function barAt({ bars }: SystemLayout, x: number): BarLayout | undefined {
  return bars.find(({ right }) => x <= right) ?? bars.at(-1);
}

function findHeads(
  { token: { piece }, element: { abselem }, staff, positions }: DrawnPiece,
  { size, staves }: Engraving,
): Head[] {
  const lines = staves[staff];
  if (!piece.source || isInvisible(piece) || !abselem || !lines) return [];
  const { address } = piece.source;
  const [event] = abselem.elemset ?? [];
  const heads = abselem.heads ?? [];
  return (positions.length > 0 ? positions : [heads[0]?.pitch ?? MIDDLE_LINE]).map((position, note) => {
    const head = heads.find(({ pitch }) => pitch === position);
    const x = head ? head.x + head.w / 2 : abselem.x + NOTE_HEAD_WIDTH / 2;
    const y = lines.bottomLine - ((position - BOTTOM_LINE) * (lines.bottomLine - lines.topLine)) / 8;
    return {
      address,
      note,
      x: x / size.width,
      y: y / size.height,
      event,
      shape: positions.length > 1 ? head?.graphelem : event,
    };
  });
}

function findColumns(pieces: DrawnPiece[], left: number): BarLayout['columns'] {
  const byTime = new Map<number, number>();
  for (const { token, element } of pieces) {
    const x = element.abselem?.x;
    // A whole-bar rest stands in the middle of its bar, not where the bar begins.
    if (x === undefined || isInvisible(token.piece) || token.piece.source?.fillsBar) continue;
    const time = toNumber(token.piece.onset);
    byTime.set(time, Math.min(x + NOTE_HEAD_WIDTH / 2, byTime.get(time) ?? Infinity));
  }
  if (!byTime.has(0)) byTime.set(0, left + NOTE_HEAD_WIDTH);
  return [...byTime].sort(([a], [b]) => a - b).map(([time, x]) => ({ time, x }));
}

function toNote({ token: { piece }, element }: DrawnPiece): BarLayout['notes'][number] {
  const from = toNumber(piece.onset);
  return { from, to: from + toNumber(piece.duration), shapes: element.abselem?.elemset ?? [] };
}
