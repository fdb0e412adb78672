import { routes } from '../src/routing/table';
import { changeLedger, readLedger } from './ledger';
import { PAGE } from './release';
import { renew } from './renew';
import { findInSet } from './sets';
import { within } from './within';

/** A phone in a cellar may believe for minutes that it is online. */
const PATIENCE_MS = 3000;
const NEVER_A_PAGE = /^\/(api|ws|healthz|livez|readyz|metrics|remotes|deployed|assets|sounds)(\/|$)|\.\w+$/;

/** The app's screens open from the stored set. The public pages, and paths that it does not know, ask the server first. */
export function pageKind(pathname: string): 'screen' | 'site' | undefined {
  if (NEVER_A_PAGE.test(pathname)) return undefined;
  const route = routes[pathname.replace(/(?<=.)\/$/, '')];
  return route && !route.screen.startsWith('marketing/') ? 'screen' : 'site';
}

export async function openPage(event: FetchEvent, kind: 'screen' | 'site'): Promise<Response> {
  const { request, resultingClientId: tab } = event;
  const ledger = await readLedger();
  if (!ledger.current) return fetch(request);

  // Asked here and not only by the page, so that a release which cannot start is replaced all the same.
  const renewal = renew();
  event.waitUntil(renewal);
  // Whoever reloads wants the newest.
  if (kind === 'screen' && request.cache !== 'default') await within(PATIENCE_MS, renewal);

  const fresh = kind === 'site' || ledger.isOutdated ? fetch(request) : undefined;
  const answer = fresh && (await within(PATIENCE_MS, fresh));
  if (answer && answer.status < 500) return answer;

  const set = ledger.current;
  await changeLedger(({ tabs }) => (tabs[tab] = set));
  const page = await findInSet(PAGE, set);
  if (page) return page;
  await changeLedger(({ tabs }) => delete tabs[tab]);
  return fresh ?? fetch(request);
}
