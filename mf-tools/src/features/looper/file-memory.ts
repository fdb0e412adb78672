import { isBoolean, isText, listOf, shaped, wholeWithin, within } from '../../common/checks';
import { remembered } from '../../common/remembered';
import { lengthOf, SEMITONE_RANGE, SPEED_RANGE, type Span, type Take } from './take';

export type NamedLoop = Take & { name: string };

/** What is remembered about a recording. The sound itself is never stored. */
export interface FileMemory {
  key: string;
  lastTake: Take;
  loops: NamedLoop[];
}

/** Of the files without named loops, only the latest are remembered. */
const MAX_UNNAMED_FILES = 50;

const isSeconds = within({ min: 0, max: Number.MAX_VALUE });
const TAKE = {
  loop: (value: unknown) => shaped({ start: isSeconds, end: isSeconds })(value) && lengthOf(value as Span) > 0,
  isLooping: isBoolean,
  speedPercent: wholeWithin(SPEED_RANGE),
  semitones: wholeWithin(SEMITONE_RANGE),
};

export const useFileMemories = remembered<{ files: FileMemory[] }>(
  'looper',
  { files: [] },
  { files: listOf(shaped({ key: isText, lastTake: shaped(TAKE), loops: listOf(shaped({ ...TAKE, name: isText })) })) },
);

export function recall(files: FileMemory[], key: string): FileMemory | undefined {
  return files.find((file) => file.key === key);
}

export function remember(key: string, lastTake: Take, loops?: NamedLoop[]): void {
  useFileMemories.setState(({ files }) => {
    const latest = { key, lastTake, loops: loops ?? recall(files, key)?.loops ?? [] };
    const all = [latest, ...files.filter((file) => file.key !== key)];
    const forgotten = all.filter((file) => file.loops.length === 0).slice(MAX_UNNAMED_FILES);
    return { files: all.filter((file) => !forgotten.includes(file)) };
  });
}
