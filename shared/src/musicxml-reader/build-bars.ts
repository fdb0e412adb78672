import { add, type Bar, compare, equals, type Fraction, longest, type Metre, metreLength, toNumber } from '../score';
import type { BarReading, PartReading } from './part-reading';
import { child, textOf, toFinite, within, type XmlNode } from './xml-tree';

const BAR_STYLES = new Map<string | undefined, Bar['barline']>([
  ['light-light', 'double'],
  ['light-heavy', 'final'],
  ['heavy-heavy', 'final'],
  ['dashed', 'dashed'],
  ['dotted', 'dashed'],
  ['none', 'none'],
]);

/** What the parts share, and how long each bar is. Where they disagree, the upper part wins. */
export function buildBars(parts: PartReading[], count: number): { bars: Bar[]; lengths: Fraction[] } {
  const bars = Array.from({ length: count }, (_, index): Bar => ({ id: `b${index + 1}` }));
  const lengths: Fraction[] = [];
  let metre: Metre = { beats: 4, beatType: 4 };

  bars.forEach((bar, index) => {
    const readings = parts.flatMap((part) => part.bars[index] ?? []);
    const stated = readings.find((reading) => reading.metre)?.metre;
    if (stated) bar.metre = metre = stated;
    const full = metreLength(metre);
    const reached = longest(readings.map((reading) => reading.length));
    const length = reached.n > 0 ? reached : full;
    const before = lengths[index - 1];
    lengths.push(length);

    if (compare(length, full) < 0 && count > 1 && (!before || readings.some(({ isImplicit }) => isImplicit))) {
      bar.partial = before && equals(add(before, length), full) ? 'split' : 'pickup';
    }
    for (const reading of readings.toReversed()) {
      addDirections(bars, index, reading, length);
      for (const barline of reading.barlines) addBarline(bars, index, barline);
    }
  });
  addEndings(bars, parts);
  tellCodasApart(bars);
  return { bars, lengths };
}

/** The score changes tempo and jumps only at bar lines, so each sign goes to the nearer one. */
function addDirections(bars: Bar[], index: number, { tempos, signs }: BarReading, length: Fraction): void {
  const startingNear = (at: Fraction): Bar =>
    (toNumber(at) > toNumber(length) / 2 && bars[index + 1]) || (bars[index] as Bar);
  for (const { at, tempo } of tempos) {
    const bar = startingNear(at);
    // The words and the metronome mark often come as two directions.
    const text = bar.tempo?.text ?? tempo.text;
    const speed = bar.tempo && !bar.tempo.implied && tempo.implied ? bar.tempo : tempo;
    bar.tempo = { ...speed, ...(text && { text }) };
  }
  for (const {
    at,
    signs: { segno, coda, ...atEnd },
  } of signs) {
    Object.assign(startingNear(at), segno && { segno }, coda && { coda });
    Object.assign(bars[index] as Bar, atEnd);
  }
}

function addBarline(bars: Bar[], index: number, node: XmlNode): void {
  const isLeft = node.attributes.location === 'left';
  const [ending, starting] = isLeft ? [bars[index - 1], bars[index]] : [bars[index], bars[index + 1]];
  const { direction, times } = child(node, 'repeat')?.attributes ?? {};
  const barline = BAR_STYLES.get(textOf(node, 'bar-style'));
  if (direction === 'backward' && ending) {
    const repeatTimes = within(toFinite(times), 3, 99);
    Object.assign(ending, { repeatEnd: true }, repeatTimes && { repeatTimes });
  } else if (direction === 'forward') {
    // Some programs leave out the location of a repeat sign that opens its measure.
    const opened = node.attributes.location ? starting : bars[index];
    if (opened) opened.repeatStart = true;
  } else if (barline && ending && node.attributes.location !== 'middle') ending.barline = barline;

  if (starting && child(node, 'segno')) starting.segno = true;
  if (starting && child(node, 'coda')) starting.coda = true;
}

/** Brackets are often printed over the top part only. One that is never closed ends at its repeat sign. */
function addEndings(bars: Bar[], parts: PartReading[]): void {
  const marks = bars.map((_, index) =>
    parts.flatMap((part) => part.bars[index]?.barlines.flatMap((barline) => child(barline, 'ending') ?? []) ?? []),
  );
  const opening = (index: number): XmlNode | undefined =>
    marks[index]?.find(({ attributes }) => attributes.type === 'start');
  const closes = (index: number): boolean =>
    bars[index]?.repeatEnd === true || (marks[index] ?? []).some(({ attributes }) => attributes.type !== 'start');

  for (let first = 0; first < bars.length; first++) {
    const start = opening(first);
    const ending = start && readPasses(start.attributes.number?.trim() || start.text);
    if (!ending?.length) continue;
    let last = first;
    while (last < bars.length && !closes(last) && !opening(last + 1) && !bars[last + 1]?.repeatStart) last++;
    for (const bar of bars.slice(first, closes(last) ? last + 1 : first + 1)) bar.ending = [...ending];
  }
}

/** "1, 2" and "1.-3." */
function readPasses(text: string): number[] {
  const passes = [...text.matchAll(/(\d\d?)\.?(?:\s?[-–]\s?(\d\d?))?/g)].flatMap(([, from, to = from]) =>
    Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => Number(from) + step),
  );
  return [...new Set(passes)].filter(Boolean).sort((a, b) => a - b);
}

/** The same sign is printed where the music leaves for the coda and where the coda starts. */
function tellCodasApart(bars: Bar[]): void {
  const [first, second] = bars.flatMap((bar, index) => (bar.coda ? index : []));
  const leaving = first === undefined ? undefined : bars[first - 1];
  if (!leaving || second === undefined || bars.some(({ toCoda }) => toCoda)) return;
  delete bars[first as number]?.coda;
  leaving.toCoda = true;
}
