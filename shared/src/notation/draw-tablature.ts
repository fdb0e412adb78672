import { toNumber } from '../score';
import { noteOf } from '../score/engraving/pieces';
import { toMidi } from '../theory';
import type { DrawnPiece } from './correct-tune';
import { findStops, type StringInstrument, TUNINGS } from './fingering';
import { addSvg } from './svg';

const STRING_GAP = 11;
const MARGIN = 8;
const DIGIT_WIDTH = 6.4;
const HEAD_MIDDLE = 5;

/**
 * Draws one staff's notes as tablature from `top` down, each under its note, and returns the height that it took.
 * `barLines` starts with the left edge. abcjs has tablature too, but it cannot follow two voices on a staff.
 */
export function drawTablature(
  svg: SVGElement,
  instrument: StringInstrument,
  pieces: DrawnPiece[],
  { top, barLines }: { top: number; barLines: number[] },
): number {
  const { strings } = TUNINGS[instrument];
  const yOf = (string: number): number => top + MARGIN + string * STRING_GAP;
  const [left = 0, right = 0, bottom] = [barLines[0], barLines.at(-1), yOf(strings.length - 1)];
  const group = addSvg(svg, 'g', {
    'data-tablature': instrument,
    fill: 'currentColor',
    stroke: 'none',
    'font-family': 'sans-serif',
    'text-anchor': 'middle',
  });
  /** The strings are broken where something is written on them. */
  const gaps = strings.map((): [number, number][] => []);

  for (const { x, midis } of findColumns(instrument, pieces)) {
    for (const { string, fret, isMoved } of findStops(instrument, midis)) {
      const text = isMoved ? `(${fret})` : String(fret);
      const half = (DIGIT_WIDTH * text.length) / 2 + 1;
      addSvg(
        group,
        'text',
        { x, y: yOf(string) + 4, 'font-size': 11.5, 'font-weight': 600, 'data-string': string + 1 },
        text,
      );
      gaps[string]?.push([x - half, x + half]);
    }
  }
  const lines = gaps.map((own, string) => {
    const breaks = own.sort(([a], [b]) => a - b).map(([from, to]) => `H${from}M${to} ${yOf(string)}`);
    return `M${left} ${yOf(string)}${breaks.join('')}H${right}`;
  });
  const uprights = barLines.map((x) => `M${x} ${yOf(0)}V${bottom}`);
  addSvg(group, 'path', {
    d: [...lines, ...uprights].join(''),
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': 0.6,
    opacity: 0.6,
  });
  ['T', 'A', 'B'].forEach((letter, index) => {
    const y = (yOf(0) + bottom) / 2 + 4 + (index - 1) * STRING_GAP;
    addSvg(group, 'text', { x: left + 14, y, 'font-size': 11, 'font-weight': 700 }, letter);
  });
  return bottom + MARGIN - top;
}

function findColumns(instrument: StringInstrument, pieces: DrawnPiece[]): { x: number; midis: number[] }[] {
  const columns = new Map<string, { x: number; midis: number[] }>();
  for (const { token, element } of pieces) {
    const { piece, clef, bar } = token;
    // Guitar music is written an octave above its sound, whether or not the clef has its little 8.
    const shift = instrument === 'guitar' && clef.sign === 'G' && !clef.octave ? -12 : 0;
    const struck = (noteOf(piece)?.notes ?? []).filter((_, index) => piece.first && !piece.source?.tiedFrom.has(index));
    const moment = `${bar} ${toNumber(piece.onset)}`;
    const column = columns.get(moment) ?? { x: (element.abselem?.x ?? 0) + HEAD_MIDDLE, midis: [] };
    column.midis.push(...struck.map(({ pitch }) => toMidi(pitch) + shift));
    if (struck.length > 0) columns.set(moment, column);
  }
  return [...columns.values()];
}
