import { readFile } from 'node:fs/promises';
import { drawPage, ScanError } from '@stavelight/omr';
import type { SheetPage } from '@stavelight/shared/contract';
import { serveParent } from '../../platform/child/serve-parent';

export interface PageInput {
  name: string;
  path: string;
  /** Within the file, counted from 1. */
  number: number;
}

/** Null when the file has no such page. */
export type PageOutput = SheetPage | { failure: string } | null;

serveParent<PageInput, PageOutput>(async ({ name, path, number }) => {
  try {
    const picture = await drawPage({ name, bytes: await readFile(path) }, number);
    if (!picture) return null;
    const { webp, width, height } = picture;
    return { image: `data:image/webp;base64,${Buffer.from(webp).toString('base64')}`, width, height };
  } catch (error) {
    if (error instanceof ScanError) return { failure: error.message };
    throw error;
  }
});
