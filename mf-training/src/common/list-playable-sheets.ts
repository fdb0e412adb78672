import type { SheetSummary } from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';

export interface PlayableSheets {
  sheets: SheetSummary[];
  hasMore: boolean;
}

/** One page of the library, without the scans that failed or are still running. */
export async function listPlayableSheets(page: number, search = ''): Promise<PlayableSheets> {
  const { data, is_last_page } = await api.listSheets(page, search && `search=${encodeURIComponent(search)}`);
  return { sheets: data.filter((sheet) => sheet.has_notation), hasMore: !is_last_page };
}
