import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR_MS } from '../clock';

const NAME = 'stavelight-scratch-';
/** Past the longest scan and the slowest upload. */
const ABANDONED_AFTER_MS = 2 * HOUR_MS;

/** A private folder on this machine for the length of one task. */
export async function withScratchFolder<Result>(task: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), NAME));
  try {
    return await task(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Removes what killed processes left. */
export async function removeAbandonedScratch(): Promise<void> {
  const folders = (await readdir(tmpdir())).filter((name) => name.startsWith(NAME));
  for (const folder of folders.map((name) => join(tmpdir(), name))) {
    // It may have gone since, or be another user's.
    await stat(folder)
      .then(({ mtimeMs }) => (Date.now() - mtimeMs > ABANDONED_AFTER_MS ? rm(folder, { recursive: true }) : undefined))
      .catch(() => {});
  }
}
