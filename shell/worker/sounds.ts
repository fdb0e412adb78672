import { fill } from './download';
import { readLedger } from './ledger';
import { renew } from './renew';
import { findInSet } from './sets';
import { within } from './within';

/** Apart from the sets, since a sample is the same in every release. */
const CACHE = 'stavelight-sounds';
/** On a network that hangs, a player should say that a sound is missing rather than wait. */
const SAMPLE_PATIENCE_MS = 15_000;

let queue: Promise<unknown> = Promise.resolve();

export function isSample(pathname: string): boolean {
  return /^\/sounds\/.*\.mp3$/.test(pathname);
}

export async function findSample(request: Request): Promise<Response> {
  const kept = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return kept ?? (await within(SAMPLE_PATIENCE_MS, fetch(request))) ?? Response.error();
}

/** Whole instruments, so that any transposition finds its notes. False for a bank on another host. */
export async function keepSounds(bank: string, instruments: string[]): Promise<boolean> {
  const ledger = await readLedger();
  if (!ledger.current) await renew();
  const index = ledger.current && (await findInSet(`${bank}/bank.json`, ledger.current));
  if (!index) return false;

  const { instruments: recorded } = (await index.json()) as { instruments: Record<string, number[]> };
  const urls = instruments.flatMap((id) =>
    (recorded[id] ?? []).map((midi) => new URL(`${bank}/${id}/${midi}.mp3`, location.origin).href),
  );
  // In turn, or two requests for one instrument would both download it.
  const stored = queue.then(async () => fill(await caches.open(CACHE), urls));
  queue = stored.catch(() => undefined);
  await stored;
  return true;
}
