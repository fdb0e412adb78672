import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, SECOND_MS } from '../clock';
import { errorMessage } from '../error-code';
import type { Log } from '../log';
import type { RemoteName } from '../settings/remotes';
import { readHistory } from './history';
import type { Shelf } from './shelf';

const FRESH_FOR_MS = 2 * SECOND_MS;
const PATIENCE_MS = SECOND_MS;

/**
 * Tells which version of a remote is live. Every page load asks this of every remote, so a place that is down or slow
 * must not hold up the rest: then the last version known is the answer.
 */
export function watchLiveVersion(
  shelf: Shelf,
  name: RemoteName,
  { clock, log }: { clock: Clock; log: Log },
): () => Promise<string | undefined> {
  let version: string | undefined;
  let nextReadAt = 0;
  let isFailing = false;
  let wait: Promise<unknown> | undefined;

  async function read(): Promise<void> {
    nextReadAt = Number.POSITIVE_INFINITY;
    try {
      [version] = await readHistory(shelf, name);
      isFailing = false;
    } catch (error) {
      if (!isFailing) log.error(`The live version of the ${name} remote cannot be read.`, errorMessage(error));
      isFailing = true;
    }
    nextReadAt = clock.now(FRESH_FOR_MS).getTime();
  }

  return async () => {
    if (clock.now().getTime() >= nextReadAt) wait = Promise.race([read(), sleep(PATIENCE_MS, null, { ref: false })]);
    await wait;
    return version;
  };
}
