import { localPathOrHome, paths, signInPath, withNext } from '@stavelight/shared/contract';
import { routes, signInAliases, type View } from './table';

export interface Address {
  pathname: string;
  search: string;
  hash: string;
}

export interface Visitor {
  standing: 'guest' | 'member' | 'banned';
  online: boolean;
}

export type Verdict = { show: View } | { redirectTo: string };

/** What to do with a visit. This only steers: the server checks every call again. */
export function guard({ pathname, search, hash }: Address, { standing, online }: Visitor): Verdict {
  const path = pathname.replace(/(?<=.)\/$/, '');
  const query = new URLSearchParams(search);
  const here = path + search + hash;
  const onward = { redirectTo: localPathOrHome(query.get('next')) };

  if (standing === 'banned' && path !== paths.banned) return { redirectTo: paths.banned };
  if (standing !== 'banned' && path === paths.banned) return { redirectTo: paths.home };

  const context = signInAliases[path];
  if (context) {
    query.set('context', context);
    return { redirectTo: `${paths.emailAuth}?${query}` };
  }

  const route = routes[path];
  if (!route) return { redirectTo: paths.home };

  if (!online && !route.staysOffline) return { redirectTo: withNext(paths.noConnection, here) };
  if (online && path === paths.noConnection) return onward;

  if (route.access === 'guest' && standing !== 'guest') return onward;
  if (route.access === 'signed-in' && standing === 'guest') {
    return route.forGuests ? { show: route.forGuests } : { redirectTo: signInPath('login', here) };
  }
  return { show: route };
}
