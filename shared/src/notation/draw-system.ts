import abcjs from 'abcjs';
import type { Tune } from '../abc-reader/tune';
import { type ResolvedScore, toNumber } from '../score';
import { writeSystem } from '../score/abc/write-abc';
import { isInvisible, noteOf } from '../score/engraving/pieces';
import type { SystemPlan } from './break-lines';
import { correctTune, type DrawnPiece, type Engraved } from './correct-tune';
import { joinLyricLines } from './join-lyric-lines';
import { drawOctaveLines } from './octave-lines';

/** Where things are in a drawn system. Distances are shares of its width or height; times are whole notes. */
export interface SystemLayout {
  top: number;
  bottom: number;
  bars: BarLayout[];
}

export interface BarLayout {
  bar: number;
  left: number;
  right: number;
  /** Sorted, from the start of the bar to its end. */
  columns: { time: number; x: number }[];
  notes: { from: number; to: number; shapes: Element[] }[];
}

interface EngravedLine {
  staffGroup?: { startx: number; w: number; staffs: { topLine: number; bottomLine: number }[] };
}

const SIDE_PADDING = 2;
const NOTE_HEAD_WIDTH = 10;
const FONTS = {
  vocalfont: 'serif 12',
  gchordfont: 'sans-serif 11',
  annotationfont: 'serif 11 italic',
  tempofont: 'serif 12 bold',
  measurefont: 'serif 10 italic',
  repeatfont: 'serif 11',
  voicefont: 'serif 12',
  tripletfont: 'serif 10 italic',
};

/** Draws a system `width` abcjs units wide as an SVG that scales with `host`. One that needs more room shrinks. */
export function drawSystem(
  host: HTMLElement,
  resolved: ResolvedScore,
  plan: SystemPlan,
  width: number,
  withNames: boolean,
): SystemLayout {
  const { text, tokens } = writeSystem(resolved, plan, withNames);
  let pieces: DrawnPiece[] = [];
  const [tune] = abcjs.renderAbc(host, text, {
    staffwidth: width - 2 * SIDE_PADDING,
    paddingleft: SIDE_PADDING,
    paddingright: SIDE_PADDING,
    paddingtop: 0,
    paddingbottom: 10,
    ariaLabel: '',
    add_classes: true,
    selectTypes: false,
    lineThickness: 0.15,
    format: { ...FONTS, stretchlast: plan.justify ? 1 : 0 },
    afterParsing: (parsed) => {
      pieces = correctTune(parsed as unknown as Tune, tokens, resolved, plan);
      return parsed;
    },
  });

  const svg = host.querySelector('svg');
  const [line] = tune.lines as (Tune['lines'][number] & EngravedLine)[];
  if (!svg || !line?.staffGroup) throw new Error(`Bars ${plan.from} to ${plan.to} drew nothing.`);
  const { startx, w: endx, staffs } = line.staffGroup;
  const size = { width: Math.max(width, endx + SIDE_PADDING), height: Number(svg.getAttribute('height')) };
  svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
  for (const name of ['width', 'height', 'style', 'role']) svg.removeAttribute(name);
  host.removeAttribute('style');
  drawOctaveLines(pieces);
  joinLyricLines(pieces);

  const barLines = (line.staff?.[0]?.voices[0] ?? []).flatMap((element) =>
    element.el_type === 'bar' ? ((element as Engraved).abselem?.x ?? []) : [],
  );
  let left = startx;
  const bars = resolved.bars.slice(plan.from, plan.to).map(({ length }, index): BarLayout => {
    const bar = plan.from + index;
    const own = pieces.filter(({ token }) => token.bar === bar);
    const last = Math.max(...own.map(({ element }) => element.abselem?.x ?? 0));
    const right = bar === plan.to - 1 ? endx : (barLines.find((x) => x > last) ?? endx);
    const columns = [...findColumns(own, left), { time: toNumber(length), x: right }];
    const layout = {
      bar,
      left: left / size.width,
      right: right / size.width,
      columns: columns.map(({ time, x }) => ({ time, x: x / size.width })),
      notes: own.filter(({ token }) => noteOf(token.piece)).map(toNote),
    };
    left = right;
    return layout;
  });
  return {
    top: (staffs[0]?.topLine ?? 0) / size.height,
    bottom: (staffs.at(-1)?.bottomLine ?? size.height) / size.height,
    bars,
  };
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
