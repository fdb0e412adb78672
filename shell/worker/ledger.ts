/** Which stored set of shell and remotes is for whom. */
export interface Ledger {
  /** The newest complete set. New tabs get it. */
  current?: string;
  /** The server is known to have another release than `current`. */
  isOutdated?: boolean;
  /** The set that each tab runs, by client id. */
  tabs: Record<string, string>;
}

const CACHE = 'stavelight-ledger';
const KEY = '/ledger-1';

let loading: Promise<Ledger> | undefined;
let saving: Promise<void> = Promise.resolve();

/** Always the same object, so it shows later changes too. It is stored because a browser stops an idle worker. */
export function readLedger(): Promise<Ledger> {
  loading ??= load().catch(() => ({ tabs: {} }));
  return loading;
}

/** Where storage is full or blocked, the change lasts as long as the worker runs. */
export async function changeLedger(change: (ledger: Ledger) => unknown): Promise<void> {
  const ledger = await readLedger();
  change(ledger);
  saving = saving.then(async () => (await caches.open(CACHE)).put(KEY, Response.json(ledger))).catch(() => undefined);
  await saving;
}

async function load(): Promise<Ledger> {
  const stored = await caches.match(KEY, { cacheName: CACHE });
  return stored ? ((await stored.json()) as Ledger) : { tabs: {} };
}
