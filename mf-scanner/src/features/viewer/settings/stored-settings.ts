import { storedValue } from '@stavelight/shared/runtime';
import { fieldsOf } from './parse-settings';
import type { ViewSettings } from './view-settings';

const MOST_SHEETS = 200;

/** By reader and sheet, the one changed last at the end. */
const stored = storedValue({ name: 'sheet-settings', version: 1, parse: fieldsOf });

export function readSettings(key: string): unknown {
  return stored.read()?.[key];
}

export function writeSettings(key: string, settings: ViewSettings): void {
  const others = Object.entries(stored.read() ?? {}).filter(([other]) => other !== key);
  stored.write(Object.fromEntries([...others, [key, settings]].slice(-MOST_SHEETS)));
}
