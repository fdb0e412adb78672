import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

export const RELEASES_FOLDER = join(import.meta.dirname, 'releases');

export const releaseNames = () => readdirSync(RELEASES_FOLDER).sort();

export function readRelease(name: string) {
  const json = (file) => JSON.parse(readFileSync(join(RELEASES_FOLDER, name, file), 'utf8'));
  return {
    ...json('server.json'),
    browser: json('browser.json'),
    /** Writes the data folder to `data` below this folder, and the backup to `backup`. */
    unpack(folder: string) {
      const files = unzipSync(brotliDecompressSync(readFileSync(join(RELEASES_FOLDER, name, 'files.zip.br'))));
      for (const [path, content] of Object.entries(files)) {
        const isFolder = path.endsWith('/');
        mkdirSync(isFolder ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
        if (!isFolder) writeFileSync(join(folder, path), content);
      }
    },
  };
}

/** Compressed as a whole, because most of a small database is three copies of the same catalogue. */
export function pack(folder: string): Buffer {
  const entries = readdirSync(folder, { recursive: true }).map((path) =>
    statSync(join(folder, path)).isDirectory()
      ? [`${path.replaceAll(sep, '/')}/`, new Uint8Array()]
      : [path.replaceAll(sep, '/'), readFileSync(join(folder, path))],
  );
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(zipSync(Object.fromEntries(entries), { level: 0 }), { params });
}
