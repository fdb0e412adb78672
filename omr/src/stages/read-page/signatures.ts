import type { Clef } from '@stavelight/shared/theory';
import type { Raster } from '../../image/raster';
import type { Glyph } from '../../model/vocabulary';
import { clusterByX, mean } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt, staffYAt } from '../find-staves/staff';
import { verticalCover } from './ink';
import type { ClefSign, KeySign, MetreSign } from './reading';

/** A clef this near the left end opens its line. */
const OPENING_SPACES = 5;
/** Apart from the tenor's, octave clefs are this much rarer in music than in training. */
const RARE_CLEF_ODDS = 0.2;

/** One staff and the symbols nearest to it. */
export interface StaffSymbols {
  staff: Staff;
  index: number;
  symbols: Found[];
}

export function readClefs({ staff, index, symbols }: StaffSymbols, ink: Raster): ClefSign[] {
  return strongest(ofKind(symbols, 'clef'), 2.2 * staff.space, Infinity).flatMap((symbol) => {
    const position = staffPositionAt(staff, symbol.x, symbol.y);
    const chances = {
      G: symbol.is('G') + symbol.is('G8vb') + symbol.is('G8va'),
      F: symbol.is('F') + symbol.is('F8vb'),
      C: symbol.is('C'),
    };
    const sign = chances.G >= Math.max(chances.F, chances.C) ? 'G' : chances.F >= chances.C ? 'F' : 'C';
    const line = clefLine(sign, position);
    if (symbol.score < 0.15 || symbol.glyph === 'percussion' || !line) return [];
    const byNetwork = (sign === 'G' ? symbol.is('G8vb') : sign === 'F' ? symbol.is('F8vb') : 0) / chances[sign];
    const octaveDown = weighted(
      byNetwork,
      sign !== 'G' ? RARE_CLEF_ODDS : hasFigureBelow(staff, symbol.x, ink) ? 12 : 0.3,
    );
    return [
      {
        staff: index,
        x: symbol.x,
        clef: { sign, line },
        score: symbol.score * chances[sign],
        isOpening: isOpening(staff, symbol.x),
        octaveDown,
        octaveUp: sign === 'G' ? weighted(symbol.is('G8va') / chances.G, RARE_CLEF_ODDS) : 0,
      },
    ];
  });
}

const weighted = (chance: number, odds: number): number => (odds * chance) / (odds * chance + 1 - chance);

/** A G clef's tail ends under two spaces below the staff. With an 8, the ink goes on for about one more, and stays narrow. */
function hasFigureBelow(staff: Staff, x: number, ink: Raster): boolean {
  const cover = (offset: number, from: number, to: number): number =>
    verticalCover(
      ink,
      x + offset * staff.space,
      0.6 * staff.space,
      staffYAt(staff, x, -2 * from),
      staffYAt(staff, x, -2 * to),
    );
  return cover(0, 1.2, 2.5) > 0.75 && cover(0, 2, 2.4) > 0.95 && cover(1.7, 2, 2.5) < 0.3 && cover(0, 3.3, 4) < 0.8;
}

export const isOpening = (staff: Staff, x: number): boolean => x < staff.left + OPENING_SPACES * staff.space;

/** G and F clefs leave their usual lines only in old music, and must then sit squarely on another. */
function clefLine(sign: Clef['sign'], position: number): number | undefined {
  const line = Math.round(position / 2) + 1;
  if (line < 1 || line > 5) return undefined;
  if (sign === 'C') return line;
  const isSquare = Math.abs(position - 2 * (line - 1)) < 0.4;
  if (sign === 'G') return line > 3 ? undefined : isSquare && line === 1 ? 1 : 2;
  return line < 3 ? undefined : isSquare ? line : 4;
}

/** Every run of key accidentals, and after an opening clef also the absence of one. */
export function readKeys(
  { staff, index, symbols }: StaffSymbols,
  clefs: readonly ClefSign[],
  firstNoteX: number,
): KeySign[] {
  const signs = strongest(ofKind(symbols, 'accidental'), 0.5 * staff.space, 0.7 * staff.space).flatMap((symbol) => {
    const position = staffPositionAt(staff, symbol.x, symbol.y);
    const score = Math.min(1, 1.6 * symbol.score) * symbol.has('inKey', 'yes');
    if (score < 0.1 || position < -2 || position > 10.5) return [];
    return [
      {
        x: symbol.x,
        position,
        score,
        sharp: symbol.is('sharp'),
        flat: symbol.is('flat'),
        natural: symbol.is('natural'),
      },
    ];
  });
  const opening = clefs.find((clef) => clef.isOpening);
  const keys = clusterByX(signs, 2.8 * staff.space).map((accidentals) => {
    const { x } = accidentals[0]!;
    return { staff: index, x, accidentals, isRestated: x < firstNoteX && isOpening(staff, x - 3 * staff.space) };
  });
  if (opening && !keys[0]?.isRestated)
    keys.unshift({ staff: index, x: opening.x + 1, accidentals: [], isRestated: true });
  return keys;
}

export function readMetres({ staff, index, symbols }: StaffSymbols): MetreSign[] {
  const positionOf = ({ x, y }: Found): number => staffPositionAt(staff, x, y);
  const digits = strongest(ofKind(symbols, 'digit'), 0.7 * staff.space, 1.2 * staff.space).filter(
    (digit) => Math.abs(positionOf(digit) - 4) < 3.5,
  );
  return clusterByX(digits, 2 * staff.space).map((group) => {
    const sign = {
      staff: index,
      x: mean(group.map(({ x }) => x)),
      score: Math.max(...group.map(({ score }) => score)),
    };
    const letter = group.find((digit) => digit.score === sign.score && digit.is('common') + digit.is('cut') > 0.5);
    if (letter)
      return {
        ...sign,
        name: letter.glyph,
        chance: (name) => (name === 'common' || name === 'cut' ? letter.is(name) : 0),
      };

    const [upper = [], lower = []] = [
      group.filter((digit) => positionOf(digit) > 4),
      group.filter((digit) => positionOf(digit) <= 4),
    ].map(clearDigits);
    const chance = (name: string): number => {
      const [beats, beatType] = name.split('/');
      return beats && beatType ? rowChance(upper, beats) * rowChance(lower, beatType) : 0;
    };
    if (upper.length === 0 || lower.length === 0) return { ...sign, chance, score: 0.6 * sign.score };
    return { ...sign, chance, name: `${spell(upper)}/${spell(lower)}` };
  });
}

/** How many bars the multi-bar rest between two x positions stands for; 1 when there is none. */
export function readRestCount({ staff, symbols }: StaffSymbols, left: number, right: number): number {
  const isInside = ({ x }: Found): boolean => x > left + 1.5 * staff.space && x < right - staff.space;
  const rests = ofKind(symbols, 'rest').filter(isInside);
  // The long bar has no clear centre and the old style is a row of blocks, so a clear number over any such rest will do.
  const minScore = rests.some(({ glyph }) => glyph === 'multi')
    ? 0.25
    : rests.some(({ glyph }) => glyph === 'breve')
      ? 0.5
      : rests.length === 0
        ? 0.7
        : 1;
  const above = ofKind(symbols, 'digit', minScore).filter(
    (digit) =>
      isInside(digit) && Math.abs(staffPositionAt(staff, digit.x, digit.y) - 12) < 3.5 && /\d/.test(digit.glyph),
  );
  return Math.max(1, Number(spell(clearDigits(strongest(above, 0.7 * staff.space, Infinity)).slice(0, 3))) || 1);
}

function clearDigits(row: readonly Found<'digit'>[]): Found<'digit'>[] {
  const best = Math.max(...row.map(({ score }) => score));
  return row.filter(({ score }) => score >= 0.5 * best);
}

const spell = (row: readonly Found<'digit'>[]): string => row.map(({ glyph }) => glyph).join('');

function rowChance(row: readonly Found<'digit'>[], figures: string): number {
  if (row.length === 0) return 0.1;
  if (row.length !== figures.length) return 0.003;
  return row.reduce((chance, digit, index) => chance * digit.is(figures[index] as Glyph<'digit'>), 1);
}
