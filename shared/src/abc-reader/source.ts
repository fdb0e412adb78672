import type { ScoreEvent } from '../score';
import { findTune, type TuneLine } from './find-tune';
import type { Located } from './tune';

/** Something to tell the author of an ABC text. Lines and columns count from 1. */
export interface AbcProblem {
  line: number;
  column: number;
  message: string;
}

/** The first tune of a text, and the things in it that abcjs does not pass on. */
export class AbcSource {
  /** What abcjs is given: the tune with its lyrics blanked out. Offsets count from its start. */
  readonly music: string;
  /** Some clef has a `middle=` setting. */
  readonly movesMiddle: boolean;
  readonly warnings: AbcProblem[] = [];
  readonly lines: (TuneLine & { start: number })[] = [];
  /** Where in `music` each event was read. */
  readonly places = new Map<ScoreEvent, Located>();
  private readonly voiceFields: { at: number; id: string }[];
  private readonly remarks: { at: number; text: string }[];
  private readonly reported = new Set<string>();

  constructor(text: string) {
    const { lines, leftOut } = findTune(text);
    if (leftOut) {
      const message = 'The tune ends at a blank line or a new X: field, so the text from here on is left out.';
      this.warnings.push({ line: leftOut.number, column: 1, message });
    }
    let start = 0;
    for (const line of lines) {
      this.lines.push({ ...line, start });
      start += line.text.length + 1;
    }
    this.music = this.lines
      .map(({ text: line }) => (line.startsWith('w:') ? '% '.padEnd(line.length) : line))
      .join('\n');
    const uncommented = this.music.replace(/(?<!\\)%.*/g, (comment) => ' '.repeat(comment.length));
    this.movesMiddle = /[KV]:.* m(iddle)?=/.test(uncommented);
    this.voiceFields = [...uncommented.matchAll(/(?:^|\[)V: *([^\s\]]+)/gm)].map((m) => ({
      at: m.index,
      id: m[1] ?? '',
    }));
    this.remarks = [...uncommented.matchAll(/\[r:([^[\]\n]*)\]/g)].map((m) => ({
      at: m.index,
      text: (m[1] ?? '').trim(),
    }));
  }

  /** The id in the last V: field before an offset. */
  voiceAt(offset: number): string {
    return this.voiceFields[countBefore(this.voiceFields, ({ at }) => at <= offset) - 1]?.id ?? '';
  }

  /** The General MIDI program that a `%%MIDI program` line gives a voice. One before any voice is for all. */
  programOf(id: string): number | undefined {
    const stated = this.lines.flatMap(({ text, start }) => {
      const program = Number(/^(?:%%|I: *)MIDI +program +(?:\d+ +)?(\d+)/.exec(text)?.[1]);
      return program < 128 ? [{ program, id: this.voiceAt(start) }] : [];
    });
    return (stated.find((one) => one.id === id) ?? stated.find((one) => one.id === ''))?.program;
  }

  /** The remarks on the line of `to` that stand at or after `from`. */
  remarksBetween(from: number, to: number): string[] {
    const start = Math.max(from, this.lines[this.lineAt(to)]?.start ?? 0);
    const indexOf = (offset: number): number => countBefore(this.remarks, ({ at }) => at < offset);
    return this.remarks.slice(indexOf(start), indexOf(to)).map(({ text }) => text);
  }

  /** Where an event stands in the whole text, without the spaces around it. A line break counts as one character. */
  rangeOf(event: ScoreEvent): { start: number; end: number } | undefined {
    const place = this.places.get(event);
    if (!place) return undefined;
    const text = this.music.slice(place.startChar, place.endChar);
    const offset = place.startChar + text.length - text.trimStart().length;
    const line = this.lines[this.lineAt(offset)];
    const start = offset + (line ? line.origin - line.start : 0);
    return { start, end: start + text.trim().length };
  }

  /** An index into `lines`. */
  lineAt(offset: number): number {
    return Math.max(0, countBefore(this.lines, ({ start }) => start <= offset) - 1);
  }

  problemAt(offset: number, message: string): AbcProblem {
    const index = this.lineAt(offset);
    return this.problemOnLine(index + 1, Math.max(0, offset - (this.lines[index]?.start ?? 0)) + 1, message);
  }

  problemOnLine(lineOfTune: number, column: number, message: string): AbcProblem {
    const { number = 1, indent = 0 } = this.lines[lineOfTune - 1] ?? {};
    return { line: number, column: column + indent, message };
  }

  /** Tells the author, once for each kind, about something that a score cannot hold. */
  notKept(offset: number, what: string): void {
    if (!this.reported.has(what)) this.warnings.push(this.problemAt(offset, `${what} is not kept in the score.`));
    this.reported.add(what);
  }
}

/** Stops the reading at a place in the text. */
export class AbcError extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

/** How many leading items of a sorted list pass the test. */
function countBefore<T>(items: T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
