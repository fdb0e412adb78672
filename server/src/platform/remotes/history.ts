import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { OperatorError } from '../operator-error';
import type { RemoteName } from '../settings/remotes';
import type { Shelf } from './shelf';

/** A hash of the version's files, and the name of their folder. */
export const VERSION = /^[\da-f]{12}$/;

const historyFile = z.object({ format: z.literal(1), versions: z.array(z.string().regex(VERSION)) });

const keyOf = (name: RemoteName): string => `${name}/versions.json`;

/** The live version first, then those that a rollback returns to. */
export async function readHistory(shelf: Shelf, name: RemoteName): Promise<string[]> {
  const file = await shelf.read(keyOf(name));
  if (!file) return [];
  const content = await json(file).catch((error) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  const { data } = historyFile.safeParse(content);
  if (!data) throw new OperatorError(`${keyOf(name)} is damaged, or was written by a newer release.`);
  return data.versions;
}

export function writeHistory(shelf: Shelf, name: RemoteName, versions: string[]): Promise<void> {
  const content = Buffer.from(`${JSON.stringify({ format: 1, versions }, null, 2)}\n`);
  return shelf.write(keyOf(name), content, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
}
