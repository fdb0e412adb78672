import type { Bar } from '../score';
import type { AbcSource } from './source';
import type { BarElement } from './tune';
import { checkMetre, toText } from './values';

type BarDraft = Omit<Bar, 'id'>;

const MAX_ENDING_NUMBER = 16;
const OPENING_SIGNS = ['segno', 'coda'];
const BAR_LINES = new Map<string, Bar['barline']>([
  ['bar_thin_thin', 'double'],
  ['bar_thick_thin', 'double'],
  ['bar_thin_thick', 'final'],
]);

export function isBarSign(sign: string): boolean {
  return /^(segno|coda|fine|D\.[CS]\..*)$/.test(sign);
}

export function applyBarSign(bar: BarDraft, sign: string): void {
  if (sign === 'segno' || sign === 'coda' || sign === 'fine') bar[sign] = true;
  if (sign.startsWith('D.C.')) bar.jump = 'da-capo';
  if (sign.startsWith('D.S.')) bar.jump = 'dal-segno';
}

export function applyBarRemark(bar: BarDraft, text: string, offset: number): void {
  if (text === 'pickup' || text === 'split') bar.partial = text;
  if (text === 'dashed') bar.barline = 'dashed';
  const [, times] = /^times (\d{1,2})$/.exec(text) ?? [];
  if (times) bar.repeatTimes = Number(times);
  const [, beats, beatType] = /^metre (\d+)\/(\d+)$/.exec(text) ?? [];
  if (beats) bar.metre = checkMetre({ beats: Number(beats), beatType: Number(beatType), hidden: true }, offset);
}

/** What a bar line says about the bar before it. `isFirst` is false for the second of two lines in a row. */
export function closeBar(bar: BarDraft, element: BarElement, isFirst: boolean, source: AbcSource): void {
  const { type, decoration = [], chord = [], startChar, endChar } = element;
  if (type === 'bar_right_repeat' || type === 'bar_dbl_repeat') bar.repeatEnd = true;
  const isInvisible = isFirst && type === 'bar_invisible' && source.music.slice(startChar, endChar).includes('[|]');
  const barline = isInvisible ? 'none' : BAR_LINES.get(type);
  if (barline) bar.barline = barline;
  for (const sign of decoration) {
    // The parser takes the dot of `.|` for a staccato.
    if (sign === 'staccato') bar.barline ??= 'dashed';
    else if (!isBarSign(sign)) source.notKept(startChar, `The sign !${sign}! on a bar line`);
    else if (!OPENING_SIGNS.includes(sign)) applyBarSign(bar, sign);
  }
  for (const { name } of chord) {
    if (/^to coda$/i.test(toText(name))) bar.toCoda = true;
    else source.notKept(startChar, 'Text on a bar line');
  }
}

/** What a bar line says about the bar after it. Returns the numbers of an ending that starts here. */
export function openBar(bar: BarDraft, { type, decoration = [], startEnding }: BarElement): number[] | undefined {
  if (type === 'bar_left_repeat' || type === 'bar_dbl_repeat') bar.repeatStart = true;
  for (const sign of decoration) if (OPENING_SIGNS.includes(sign)) applyBarSign(bar, sign);
  const numbers = [...(startEnding ?? '').matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, from, to = from]) =>
    Array.from({ length: MAX_ENDING_NUMBER }, (_, i) => i + 1).filter((n) => n >= Number(from) && n <= Number(to)),
  );
  return numbers.length > 0 ? numbers : undefined;
}

/** Of two coda signs and no "To Coda", the first is by custom the place to leave from. */
export function findCodaExit(bars: Bar[]): void {
  const [first, second] = bars.filter(({ coda }) => coda);
  const before = first && bars[bars.indexOf(first) - 1];
  if (!first || !second || !before || bars.some(({ toCoda }) => toCoda)) return;
  delete first.coda;
  before.toCoda = true;
}
