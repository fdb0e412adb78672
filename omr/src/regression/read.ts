import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ScanNotice, Score } from '@stavelight/shared/score';
import { expect } from 'vitest';
import type { Raster } from '../image/raster';
import { type Recognition, recognize } from '../recognize';
import { type Engraving, engrave } from './engrave';
import { toSharp } from './pictures';
import { summarise } from './summary';

/** A picture, or the bytes of its file. */
type Page = Raster | Uint8Array;

/** With REGRESSION_DEBUG set to a folder, each test leaves its pages and the drawing of every stage there. */
export async function read(...pages: Page[]): Promise<Recognition> {
  const files = await Promise.all(
    pages.map(async (page, index) =>
      page instanceof Uint8Array
        ? { name: `input-${index + 1}.jpg`, bytes: page }
        : { name: `input-${index + 1}.png`, bytes: await toSharp(page).png({ compressionLevel: 1 }).toBuffer() },
    ),
  );
  const folder = process.env.REGRESSION_DEBUG;
  const debugDir = folder && path.join(folder, (expect.getState().currentTestName ?? '').replace(/\W+/g, '-'));
  if (debugDir) {
    await mkdir(debugDir, { recursive: true });
    await Promise.all(files.map(({ name, bytes }) => writeFile(path.join(debugDir, name), bytes)));
  }
  return recognize(files, { text: false, threads: 1, ...(debugDir && { debugDir }) });
}

/** Fails unless the pages are read as exactly this music, with these notices and no others. */
export async function expectPagesToRead(pages: Page[], music: Score, notices: ScanNotice[] = []): Promise<Recognition> {
  const recognition = await read(...pages);
  expect(summarise(recognition.score)).toEqual(summarise(music));
  expect(recognition.score.notices ?? []).toEqual(notices);
  return recognition;
}

/** Engraves the music, and fails unless it is read back exactly. Gives the score that was read. */
export async function expectToRead(music: Score, engraving?: Engraving): Promise<Score> {
  const { score } = await expectPagesToRead([await engrave(music, engraving)], music);
  return score;
}
