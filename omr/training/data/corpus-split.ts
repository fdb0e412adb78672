import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Random } from './random';

/** Every so many pages, one goes to the validation folder. */
export const VALIDATION_EVERY = 25;

/** Files are named by composer or title; a tenth of the names are kept for validation. */
export function pickFile(folder: string, isValidation: boolean, random: Random): string {
  const isHeldOut = (file: string): boolean =>
    Buffer.from(file.replace(/-(lc|sq)\d+\.mxl$/, '')).reduce((sum, byte) => sum + byte, 0) % 10 === 0;
  const files = readdirSync(folder).filter((file) => file.endsWith('.mxl') && isHeldOut(file) === isValidation);
  return path.join(folder, random.pick(files.toSorted()));
}
