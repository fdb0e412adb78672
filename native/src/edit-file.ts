import { readFileSync, writeFileSync } from 'node:fs';
import { WrapperError } from './settings';

/** Puts `text` before each match. Refuses a file without one, as after a change to Capacitor's templates. */
export function insertBefore(path: string, anchor: RegExp, text: string): void {
  const before = readFileSync(path, 'utf8');
  const after = before.replace(anchor, (found) => text + found);
  if (after === before) throw new WrapperError(`${path} has nothing that matches ${anchor}.`);
  writeFileSync(path, after);
}
