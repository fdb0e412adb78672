import { type Found, ofKind } from '../../detect-symbols/symbol';
import type { BarReading, SystemReading } from '../../read-page/reading';
import { fold } from '../terms';
import { claim, type Phrase } from '../text-line';
import { barAt, type Host, nearestNeighbour } from './staves';

/** A coda sign, or the word, at the nearer end of a bar. Which end of the leap it is shows only in the whole piece. */
export interface CodaSign {
  bar: BarReading;
  isAtEnd: boolean;
}

const REACH_SPACES = 9;
const DA_CAPO = /(?:^|[^a-z])(?:d[.,] ?c\b|dc\b|da ?capo)/;
const DAL_SEGNO = /(?:^|[^a-z])(?:d[.,] ?[s5]\b|ds\b|dal ?segno|d[.,] ?[^c]? ?\.? ?al (?:fine|coda))/;
const TO_CODA = /^\W*(?:to|al|alla|zur|a la) ?coda/;

/** Marks D.C., D.S., Fine and To Coda on their bars, and lists the page's coda signs. */
export function placeJumps(phrases: readonly Phrase[], symbols: readonly Found[], hosts: readonly Host[]): CodaSign[] {
  const signs: CodaSign[] = [];
  const instructions: Phrase[] = [];
  for (const phrase of phrases) {
    const { line, left, right } = phrase;
    const near = nearestNeighbour(hosts, phrase, line.baseline - line.height / 2);
    if (!near || near.distance > REACH_SPACES || phrase.confidence < 0.6 || phrase.letters.length > 45) continue;
    const { system, space } = near.host;
    const text = fold(phrase.text);
    // These end at their bar line or a little past it, and the long ones start bars earlier.
    const bar = barAt(system, Math.max((left + right) / 2 - space, right - 4 * space));
    if (DA_CAPO.test(text)) bar.jump = 'da-capo';
    else if (DAL_SEGNO.test(text)) bar.jump = 'dal-segno';
    else if (TO_CODA.test(text)) bar.toCoda = true;
    else if (/^\W*(?:Fine|FINE|Fin|FIN)\W*$/.test(phrase.text)) bar.fine = true;
    else if (/^\W*(?:\S )?coda\W*$/.test(text)) signs.push({ bar: barAt(system, (left + right) / 2), isAtEnd: false });
    else continue;
    instructions.push(phrase);
    claim(phrase);
  }

  for (const { x, y } of ofKind(symbols, 'mark', 0.45).filter(({ glyph }) => glyph === 'coda')) {
    const near = nearestNeighbour(hosts, { left: x, right: x }, y);
    const isQuoted = instructions.some(
      ({ left, right, line }) =>
        Math.abs(y - line.baseline) < 2 * line.height && x > left - 3 * line.height && x < right + 3 * line.height,
    );
    if (!near || isQuoted) continue;
    const bar = barAt(near.host.system, x);
    signs.push({ bar, isAtEnd: x > (bar.left + bar.right) / 2 && bar.figures.some((figure) => figure.x < x) });
  }
  return signs;
}

/** A sign before the D.C. or D.S. is where the leap leaves, and the one after it is where it lands. */
export function settleCodas(systems: readonly SystemReading[], signs: readonly CodaSign[]): void {
  const bars = systems.flatMap((system) => system.bars);
  // Bar line n stands before bar n.
  const lines = [...new Set(signs.map(({ bar, isAtEnd }) => bars.indexOf(bar) + Number(isAtEnd)))].sort(
    (a, b) => a - b,
  );
  const jump = bars.findIndex((bar) => bar.jump);
  const isTold = bars.some(({ toCoda }) => toCoda);
  if (jump < 0 ? lines.length + Number(isTold) < 2 : lines.length === 0 && !isTold) return;
  const leaves = jump >= 0 ? lines.find((line) => line <= jump) : lines.length > 1 ? lines[0] : undefined;
  const lands = jump >= 0 ? (lines.find((line) => line > jump) ?? jump + 1) : lines.at(-1);
  for (const [index, bar] of bars.entries()) {
    bar.coda = index === lands;
    if (!isTold && index + 1 === leaves) bar.toCoda = true;
  }
}
