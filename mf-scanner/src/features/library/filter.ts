import type { ListSheetsQuery } from '@stavelight/shared/contract';

export type Filter = Pick<ListSheetsQuery, 'search' | 'sort'>;

export const SORTS: Filter['sort'][] = ['newest', 'oldest', 'title', 'composer'];

/** The query string of a list call. Empty for the whole library, newest first. */
export function toQuery({ search, sort }: Filter): string {
  const words = search.trim();
  return new URLSearchParams({ ...(words && { search: words }), ...(sort !== 'newest' && { sort }) }).toString();
}
