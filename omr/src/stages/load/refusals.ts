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

export function checkFileSize(name: string, byteCount: number): void {
  if (byteCount === 0) throw cannotOpen({ name }, 'is empty');
  if (byteCount > LIMITS.maxFileBytes) {
    throw cannotOpen({ name }, `is larger than the limit of ${LIMITS.maxFileBytes / 2 ** 20} MB`);
  }
}

export function checkFileCount(count: number): void {
  if (count === 0) throw new ScanError('ImageOpenError', 'No file was given.');
  if (count > LIMITS.maxFiles) {
    throw new ScanError('MaxPageCountExceeded', `${count} files were given; the limit is ${LIMITS.maxFiles}.`);
  }
}
