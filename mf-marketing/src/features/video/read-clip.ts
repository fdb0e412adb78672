import { readAbc } from '@stavelight/shared/abc-reader';
import { type Score, type Timeline, toTimeline } from '@stavelight/shared/score';
import { offsetOf, type Problem, type Reading, refuse } from './problem';
import { type BoxName, LIMITS, type Settings } from './settings';

/** A few bars, to be shown and heard. */
export interface Clip {
  score: Score;
  timeline: Timeline;
}

const KEY_FIELD = /^[ \t]*K:/m;
const NOT_A_FIELD = /^[ \t]*(?![A-Za-z]:|%)\S/m;

/** Empty for a header that notes can follow. */
export function checkHeader(header: string): Problem[] {
  const stray = header.search(NOT_A_FIELD);
  if (stray >= 0) return [{ box: 'header', key: 'not-a-field', offset: stray }];
  if (!KEY_FIELD.test(header)) return [{ box: 'header', key: 'no-key' }];
  const reading = readScore(`${header}\nC|`, '', 'header');
  return reading.ok ? [] : reading.problems.map((problem) => withinText(problem, header));
}

/** Reads notes under the header, or a tune with a header of its own. It is played at `tempo`, whatever it says. */
export function readClip(
  abc: string,
  box: BoxName,
  { header, tempo }: Pick<Settings, 'header' | 'tempo'>,
): Reading<Clip> {
  if (abc.trim() === '') return refuse({ box, key: 'no-notes' });
  const reading = readScore(abc, KEY_FIELD.test(abc) ? '' : `${header}\n`, box);
  if (!reading.ok) return reading;

  const { bars, parts } = reading.value;
  const tooMuch = (key: string, count: number, limit: number): Reading<never> | undefined =>
    count > limit ? refuse({ box, key, values: { amount: Math.ceil(count), limit } }) : undefined;
  const tooLarge =
    tooMuch('too-many-bars', bars.filter(({ partial }) => !partial).length, LIMITS.bars) ??
    tooMuch('too-many-staves', parts.flatMap(({ staves }) => staves).length, LIMITS.staves);
  if (tooLarge) return tooLarge;

  const score: Score = { ...reading.value, bars: bars.map(({ tempo: _marking, ...bar }) => bar) };
  const timeline = toTimeline({ ...score, bars: score.bars.map((bar) => ({ ...bar, tempo: { bpm: tempo } })) });
  if (timeline.notes.length === 0) return refuse({ box, key: 'no-notes' });
  return (
    tooMuch('too-many-notes', timeline.notes.length, LIMITS.clipNotes) ??
    tooMuch('clip-too-long', timeline.durationSeconds, LIMITS.clipSeconds) ?? { ok: true, value: { score, timeline } }
  );
}

function readScore(abc: string, before: string, box: BoxName): Reading<Score> {
  // A blank line would end the tune, and what follows it would be lost. A comment does not.
  const reading = readAbc((before + abc).replace(/^[ \t]*$/gm, '%'));
  if (reading.ok) return { ok: true, value: reading.score };
  const linesBefore = before.split('\n').length - 1;
  return refuse(
    ...reading.errors.map(({ line, column, message }) => ({
      box,
      key: 'abc',
      values: { message },
      offset: line > linesBefore ? offsetOf(abc, { line: line - linesBefore, column }) : undefined,
    })),
  );
}

function withinText(problem: Problem, text: string): Problem {
  return { ...problem, offset: Math.min(problem.offset ?? 0, text.length) };
}
