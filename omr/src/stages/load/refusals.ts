import { LIMITS } from '@stavelight/shared/contract';
import { ScanError } from '../../scan-error';

/** `problem` completes a sentence that starts with the file's name. */
export function cannotOpen(file: { name: string }, problem: string, cause?: unknown): ScanError {
  const name = file.name.replace(/\p{Cc}/gu, ' ');
  return new ScanError('ImageOpenError', `"${name}" ${problem}.`, { cause });
}

export function damaged(file: { name: string }, cause?: unknown): ScanError {
  return cannotOpen(file, 'is damaged or cut short', cause);
}

export function checkPixelCount(file: { name: string }, width: number, height: number): void {
  if (width * height <= LIMITS.maxPixels) return;
  const megapixels = Math.ceil((width * height) / 1e6);
  throw cannotOpen(file, `has ${megapixels} megapixels; the limit is ${LIMITS.maxPixels / 1e6}`);
}
