import { changeLedger, readLedger } from './ledger';
import { PAGE, readRelease, UnusableRelease } from './release';
import { holdsAll, removeUnusedSets, storeSet } from './sets';

/** `not-stored`: the server has another release, and a download failed or storage is full. */
export type Renewal = 'stored' | 'not-stored' | 'unreachable';

let running: Promise<Renewal> | undefined;

/** Makes the server's release the current set, once all of it is stored. One runs at a time. Never rejects. */
export function renew(): Promise<Renewal> {
  running ??= attempt().finally(() => (running = undefined));
  return running;
}

async function attempt(): Promise<Renewal> {
  const ledger = await readLedger();
  let isOutdated = false;
  const noteOutdated = async (): Promise<void> => {
    isOutdated = true;
    await changeLedger(() => (ledger.isOutdated = true));
  };

  try {
    const release = await readRelease(async (start) =>
      ledger.current?.startsWith(start) ? undefined : noteOutdated(),
    );
    const { id, files } = release;
    if (id !== ledger.current || !(await holdsAll(id, [PAGE, ...files]))) {
      await noteOutdated();
      await removeUnusedSets(id);
      await storeSet(release);
      // An upgrade between two of the requests above would have mixed two releases.
      if ((await readRelease(async () => undefined)).id !== id) return 'not-stored';
    }
    if (ledger.isOutdated) await changeLedger(() => Object.assign(ledger, { current: id, isOutdated: false }));
    await removeUnusedSets(undefined);
    return 'stored';
  } catch (error) {
    if (error instanceof UnusableRelease) await noteOutdated();
    return isOutdated ? 'not-stored' : 'unreachable';
  }
}
