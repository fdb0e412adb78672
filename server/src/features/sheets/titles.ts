import { LIMITS } from '@stavelight/shared/contract';
import type { SheetRow } from './access';

/** The owner has not renamed the sheet since it was uploaded under a stand-in title. */
export function hasProvisionalTitle({ title, provisional_title }: SheetRow): boolean {
  return title === provisional_title;
}

/** A score's own title as a sheet's title, unless it is too short to be one. */
export function usableTitle(printed: string | undefined): string | undefined {
  const title = toOneLine(printed ?? '');
  return title.length >= LIMITS.minTitleLength ? title : undefined;
}

/** Words from a score, no longer than a title and without what a text column refuses. */
export function toOneLine(text: string): string {
  const line = text.replace(/[\s\p{Control}]+/gu, ' ').trim();
  return line.slice(0, LIMITS.maxTitleLength).replace(/\p{Surrogate}/gu, '');
}
