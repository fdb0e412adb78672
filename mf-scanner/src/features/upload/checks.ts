import { findUploadProblem, LIMITS, type UploadProblem } from '@stavelight/shared/contract';
import type { PreparedFile } from './prepare-file';

export type Problem = UploadProblem | 'empty_file' | 'too_many_pixels';

/** A page whose longer side has fewer pixels is below 70 dpi. It is only a warning: it may show a single line. */
const SMALL_PICTURE_PX = 800;

/** What is wrong with one file, whatever it is uploaded with. */
export function fileProblem({ file, picture }: PreparedFile): Problem | undefined {
  if (picture && picture.widthPx * picture.heightPx > LIMITS.maxPixels) return 'too_many_pixels';
  return findUploadProblem([file]) ?? (file.size === 0 ? 'empty_file' : undefined);
}

export function uploadProblem(files: PreparedFile[]): Problem | undefined {
  return files.map(fileProblem).find(Boolean) ?? findUploadProblem(files.map(({ file }) => file));
}

export function isSmall({ picture }: PreparedFile): boolean {
  return picture !== undefined && Math.max(picture.widthPx, picture.heightPx) < SMALL_PICTURE_PX;
}

export function isValidTitle(title: string): boolean {
  return title.trim().replace(/\s+/g, ' ').length >= LIMITS.minTitleLength;
}

export function titleFromFileName(name: string): string {
  const words = name.replace(/\.[^.]*$/, '').replace(/[\s_-]+/g, ' ');
  // The cut may fall inside an emoji, and half of one cannot be stored.
  return words
    .trim()
    .slice(0, LIMITS.maxTitleLength)
    .replace(/\p{Surrogate}$/u, '');
}
