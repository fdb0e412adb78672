import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Removed when the running test ends. */
export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'stavelight-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
