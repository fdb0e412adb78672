import type { SheetSummary } from '@stavelight/shared/contract';
import { openSheet } from '@stavelight/shared/offline';
import { flashGeneralFailure } from '@stavelight/shared/runtime';
import { writeMusicXml } from '@stavelight/shared/score';
import { fileName, MUSICXML_TYPE, saveFile } from '@stavelight/shared/ui';

/** Saves a row's sheet as `{title}.xml`, with that title in the music too. A failure is shown, not thrown. */
export async function downloadMusicXml({ id }: SheetSummary): Promise<void> {
  const sheet = await openSheet(id).catch(() => undefined);
  if (!sheet?.score) return flashGeneralFailure();
  const { score, title } = sheet;
  return saveFile(writeMusicXml({ ...score, title }), MUSICXML_TYPE, fileName(title, 'xml'));
}
