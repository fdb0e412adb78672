import { ApiError } from '@stavelight/shared/contract';
import { platform } from '@stavelight/shared/runtime';
import { saveFile } from '@stavelight/shared/ui';

/** A browser streams the archive to its downloads. The native apps have none, and hold it in memory first. */
export async function downloadFrom(url: string): Promise<void> {
  if (!platform.isNative) return Object.assign(document.createElement('a'), { href: url, download: '' }).click();

  const archive = await fetch(url)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (!archive) throw new ApiError('network', 'The archive did not arrive.');
  saveFile(archive, archive.type, 'stavelight.zip');
}
