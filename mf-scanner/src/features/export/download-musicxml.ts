import type { Sheet, SheetSummary } from '@stavelight/shared/contract';
import { api, flashGeneralFailure } from '@stavelight/shared/runtime';
import { fileName, MUSICXML_TYPE, saveFile } from '@stavelight/shared/ui';

/** Saves a sheet as `{title}.xml`, fetching it first if only its row is known. A failure is shown, not thrown. */
export async function downloadMusicXml(sheet: Sheet | SheetSummary): Promise<void> {
  const full = 'musicxml' in sheet ? sheet : await api.getSheet(sheet.id).catch(() => undefined);
  if (full?.musicxml) saveFile(full.musicxml, MUSICXML_TYPE, fileName(full.title, 'xml'));
  else flashGeneralFailure();
}
