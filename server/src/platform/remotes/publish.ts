import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import mime from 'mime';
import { OperatorError } from '../operator-error';
import type { RemoteName } from '../settings/remotes';
import { readHistory, writeHistory } from './history';
import type { Shelf } from './shelf';

export const MANIFEST = 'mf-manifest.json';
/** The server's compressed copies, and the bundler's report, which names paths on the machine that built it. */
const NOT_PUBLISHED = /\.(gz|br)$|^mf-stats\.json$/;

export function fileHeaders(path: string): Record<string, string> {
  return {
    'content-type': mime.getType(path) ?? 'application/octet-stream',
    'cache-control': 'public, max-age=31536000, immutable',
  };
}

/** The history changes last, so a deploy that is cut off changes nothing that a visitor sees. */
export async function publish(
  shelf: Shelf,
  name: RemoteName,
  folder: string,
): Promise<{ version: string; isNew: boolean }> {
  const files = await readBuild(name, folder);
  const hash = createHash('sha256');
  for (const [path, content] of files) hash.update(`${path} ${content.length}\n`).update(content);
  const version = hash.digest('hex').slice(0, 12);

  for (const [path, content] of files) await shelf.write(`${name}/${version}/${path}`, content, fileHeaders(path));
  const history = await readHistory(shelf, name);
  const isNew = history[0] !== version;
  if (isNew) await writeHistory(shelf, name, [version, ...history]);
  return { version, isNew };
}

/** Resolves to the version that is live afterwards. With none left, servers use the remote that they came with. */
export async function withdraw(shelf: Shelf, name: RemoteName, extent: 'last' | 'all'): Promise<string | undefined> {
  const history = await readHistory(shelf, name);
  if (history.length === 0) throw new OperatorError(`No version of ${name} is live there, so nothing was rolled back.`);
  const remaining = extent === 'all' ? [] : history.slice(1);
  const [version] = remaining;
  if (version) {
    const manifest = await shelf.read(`${name}/${version}/${MANIFEST}`);
    if (!manifest) throw new OperatorError(`The files of ${name} ${version} are gone, so nothing was rolled back.`);
    manifest.destroy();
  }
  await writeHistory(shelf, name, remaining);
  return version;
}

async function readBuild(name: RemoteName, folder: string): Promise<[path: string, content: Buffer][]> {
  const builtName = await readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => JSON.parse(text).name)
    .catch(() => undefined);
  if (builtName !== name) throw new OperatorError(`${folder} holds no build of the ${name} remote.`);
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !NOT_PUBLISHED.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
  return Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path))]));
}
