import { type AbcText, placedAt, resolveOnce, type Score, type ScoreEvent, signaturesAt } from '../score';
import { clefText, keyText, metreText, writableClef } from '../score/abc/syntax';
import { changeItem, changeMeasure } from '../score/edits/change';
import { readAbc } from './read-abc';
import { unitAt } from './rewrite-abc';

/** A text that has been read, and its score. */
export interface ReadText extends AbcText {
  score: Score;
}

/**
 * What a text most likely means if it differs from a `known` one only within one bar of one voice, found by reading
 * that bar alone. It is for showing at once, while reading all of a long text waits for a pause in the typing.
 */
export function previewBar(known: ReadText, text: string): Score | undefined {
  if (text === known.text) return known.score;
  const { from, kept } = findDifference(known.text, text);
  const isEdge = (character = '|'): boolean => character === '|' || character === '\n';
  let [start, after] = [from, kept];
  while (!isEdge(text[start - 1])) start -= 1;
  while (!isEdge(text[text.length - after])) after -= 1;
  const [was, is] = [known.text, text].map((one) => one.slice(start, one.length - after)) as [string, string];
  const address = known.ranges.find((range) => range.start >= start && range.start < start + was.length)?.address;
  const bar = address && resolveOnce(known.score).bars[address.bar];
  if (!address || !bar || /[|\n&]/.test(was + is)) return undefined;

  const { clef, key } = signaturesAt(known.score, address);
  const header = `M:${metreText(bar.metre)}\nL:1/${unitAt(text, start)}\nK:${keyText(key)} ${clefText(writableClef(clef))}`;
  const reading = readAbc(`X:1\n${header}\n|${is}|`);
  const read = reading.ok ? reading.score.parts[0]?.staves[0]?.measures : undefined;
  const events = read?.length === 1 ? read[0]?.voices[0]?.events : undefined;
  if (!events) return undefined;
  // The words are on other lines.
  const withWords = (event: ScoreEvent, index: number): ScoreEvent => {
    const old = placedAt(known.score, { ...address, event: index })?.event;
    return event.kind === 'note' && old?.kind === 'note' && old.lyrics ? { ...event, lyrics: old.lyrics } : event;
  };
  return changeMeasure(known.score, address, (measure) => ({
    ...measure,
    voices: changeItem(measure.voices, address.voice, () => ({ events: events.map(withWords) })),
  }));
}

/** Two texts are the same up to `from`, and in their last `kept` characters. */
export function findDifference(a: string, b: string): { from: number; kept: number } {
  const most = Math.min(a.length, b.length);
  let [from, kept] = [0, 0];
  while (from < most && a[from] === b[from]) from += 1;
  while (kept < most - from && a.at(-1 - kept) === b.at(-1 - kept)) kept += 1;
  return { from, kept };
}
