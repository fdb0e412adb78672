import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { ROOT, readJson } from './run.mjs';

const COMPRESSIBLE = /\.(js|css|html|svg)$/;

export const remoteNames = () => Object.keys(readJson(join(ROOT, 'shell', 'public', 'remotes.json')));

export const frontEnds = () => ['shell', ...remoteNames().map((name) => `mf-${name}`)];

/** Lays the shell and the remotes out as the server serves them. */
export function assembleWeb(target) {
  rmSync(target, { recursive: true, force: true });
  cpSync(join(ROOT, 'shell', 'dist'), target, { recursive: true });
  for (const name of remoteNames()) {
    cpSync(join(ROOT, `mf-${name}`, 'dist'), join(target, 'remotes', name), {
      recursive: true,
      filter: (path) => !path.endsWith('mf-stats.json'),
    });
  }
  // JSON is left out: an operator edits remotes.json, and a stale compressed copy would win over it.
  for (const name of readdirSync(target, { recursive: true }).filter((name) => COMPRESSIBLE.test(name))) {
    const path = join(target, name);
    const content = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }));
  }
}
