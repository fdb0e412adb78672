import type { ScoreEvent } from '../score';
import type { Located } from './tune';

/** Something to tell the author of an ABC text. Lines and columns count from 1. */
export interface AbcProblem {
  line: number;
  column: number;
  message: string;
}

/** The first tune of a text, and the things in it that abcjs does not pass on. */
export class AbcSource {
  /** What abcjs is given: the tune with its lyrics blanked out, at unchanged offsets. */
  readonly music: string;
  readonly warnings: AbcProblem[] = [];
  readonly lines: { text: string; start: number }[] = [];
  /** Where in `music` each event was read. */
  readonly places = new Map<ScoreEvent, Located>();
  private readonly linesBefore: number;
  private readonly charactersBefore: number;
  private readonly voiceFields: { at: number; id: string }[];
  private readonly remarks: { at: number; text: string }[];
  private readonly reported = new Set<string>();

  constructor(text: string) {
    const all = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
    const isBlank = (line: string): boolean => line.trim() === '';
    const numbered = all.findIndex((line) => line.startsWith('X:'));
    const first =
      numbered >= 0
        ? numbered
        : Math.max(
            0,
            all.findIndex((line) => !isBlank(line)),
          );
    const stop = all.findIndex((line, index) => index > first && (isBlank(line) || line.startsWith('X:')));
    const end = stop < 0 ? all.length : stop;
    const ignored = all.findIndex((line, index) => index >= end && !isBlank(line));
    if (ignored >= 0) {
      const message = 'A blank line or a new X: field ends the tune, so the text from here on is left out.';
      this.warnings.push({ line: ignored + 1, column: 1, message });
    }

    this.linesBefore = first;
    this.charactersBefore = all.slice(0, first).reduce((count, line) => count + line.length + 1, 0);
    let start = 0;
    for (const line of all.slice(first, end)) {
      this.lines.push({ text: line, start });
      start += line.length + 1;
    }
    this.music = this.lines
      .map(({ text: line }) => (line.startsWith('w:') ? '% '.padEnd(line.length) : line))
      .join('\n');
    const uncommented = this.music.replace(/(?<!\\)%.*/g, (comment) => ' '.repeat(comment.length));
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
    const start = this.charactersBefore + place.startChar + text.length - text.trimStart().length;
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
    return { line: this.linesBefore + lineOfTune, column, message };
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
