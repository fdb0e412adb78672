import { MusicXmlError, READER_LIMITS } from './problems';

/** Comments and CDATA are matched only to be passed over. */
const COUNTED_TAG =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(score-timewise|part|measure|staves)(\s[^<>]*|\/)?>(\d*)/g;

export function checkSize(bars: number, staves: number): void {
  const { maxBars, maxStaves, maxMeasures } = READER_LIMITS;
  if (bars > maxBars) throw new MusicXmlError(`It has ${bars} bars; the limit is ${maxBars}.`);
  if (staves > maxStaves) throw new MusicXmlError(`It has ${staves} staves; the limit is ${maxStaves}.`);
  if (staves * bars > maxMeasures) {
    throw new MusicXmlError(`It has ${bars} bars on ${staves} staves; the limit is ${maxMeasures} in all.`);
  }
}

/**
 * Refuses a text that is plainly past a limit, before seconds and much memory go into its tree. It may count too
 * few, so the reader counts again.
 */
export function checkTextSize(text: string): void {
  const stavesByPart = new Map<string | number, number>();
  let part: string | number = 0;
  let [isTimewise, bars, mostBars] = [false, 0, 0];
  for (const [, tag, attributes = '', digits] of text.matchAll(COUNTED_TAG)) {
    if (tag === 'score-timewise') isTimewise = true;
    else if (tag === 'measure') mostBars = Math.max(mostBars, ++bars);
    else if (tag === 'staves') stavesByPart.set(part, Math.max(stavesByPart.get(part) ?? 1, Number(digits)));
    else if (tag === 'part') {
      part = isTimewise ? (/\sid\s*=\s*["']([^"']*)/.exec(attributes)?.[1] ?? '') : stavesByPart.size;
      if (!isTimewise) bars = 0;
      if (!stavesByPart.has(part)) stavesByPart.set(part, 1);
    }
  }
  checkSize(
    mostBars,
    [...stavesByPart.values()].reduce((sum, staves) => sum + staves, 0),
  );
}
