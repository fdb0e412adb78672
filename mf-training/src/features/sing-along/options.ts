import { storedValue } from '@stavelight/shared/runtime';

export interface Options {
  speedPercent: number;
  transposition: number;
  hasHeadphones: boolean;
  hearsOwnPart: boolean;
  hasMetronome: boolean;
  isStrict: boolean;
}

export const SPEED_PERCENT = { min: 40, max: 130 };
export const TOLERANCE_CENTS = { strict: 30, relaxed: 50 };
const REMEMBERED_SHEETS = 50;

/** Headphones are asked about on every visit: with a wrong yes, the app would mark its own sound. */
interface Remembered {
  /** The line last sung in each sheet, the latest first. */
  lines: [sheetId: string, lineId: string][];
  isStrict: boolean;
}

const stored = storedValue<Remembered>({
  name: 'sing-along',
  version: 1,
  parse(data) {
    const { lines, isStrict } = data as Partial<Remembered>;
    return {
      lines: Array.isArray(lines) ? lines.filter((pair) => Array.isArray(pair)) : [],
      isStrict: isStrict !== false,
    };
  },
});

export function recall(sheetId: string): { lineId: string | undefined; isStrict: boolean } {
  const { lines = [], isStrict = true } = stored.read() ?? {};
  return { lineId: new Map(lines).get(sheetId), isStrict };
}

export function remember(sheetId: string, lineId: string, isStrict: boolean): void {
  const others = stored.read()?.lines.filter(([id]) => id !== sheetId) ?? [];
  stored.write({ lines: [[sheetId, lineId], ...others.slice(0, REMEMBERED_SHEETS - 1)], isStrict });
}
