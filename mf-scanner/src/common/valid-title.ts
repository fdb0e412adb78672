import { LIMITS } from '@stavelight/shared/contract';

export function isValidTitle(title: string): boolean {
  return title.trim().replace(/\s+/g, ' ').length >= LIMITS.minTitleLength;
}
