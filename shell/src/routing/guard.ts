import { localPathOrHome, paths, signInPath, withNext } from '@stavelight/shared/contract';
import { type Route, routes, signInAliases, type View } from './table';

export interface Address {
  pathname: string;
  search: string;
  hash: string;
}

export interface Visitor {
  standing: 'guest' | 'member' | 'banned';
  online: boolean;
  isNative: boolean;
  /** `off` while billing is off. Only the native apps know a hard one. */
  paywall: 'off' | 'soft' | 'hard';
  /** A guest can be, after buying in an app store. */
  isPremium: boolean;
  isStoreReviewer: boolean;
  hasAnsweredSurvey: boolean;
  isSpecialOfferDue: boolean;
  hasSeenTutorial: boolean;
}

export type Verdict = { show: View } | { redirectTo: string };

interface Visit extends Visitor {
  path: string;
  route: Route;
  /** The whole address, to come back to. */
  here: string;
  /** Where the address's `next` leads. */
  onward: string;
}

/** What to do with a visit. This only steers: the server checks every call again. */
export function guard({ pathname, search, hash }: Address, visitor: Visitor): Verdict {
  const path = pathname.replace(/(?<=.)\/$/, '');
  const query = new URLSearchParams(search);

  // Before all else: any other rule would lead a banned account away again, and round in a circle.
  const isBanned = visitor.standing === 'banned';
  if (isBanned !== (path === paths.banned)) return { redirectTo: isBanned ? paths.banned : paths.home };

  const context = signInAliases[path];
  if (context) {
    query.set('context', context);
    return { redirectTo: `${paths.emailAuth}?${query}` };
  }

  const route = routes[path] ?? routes[path.replace(/[^/]+$/, ':slug')];
  if (!route) return { redirectTo: paths.home };
  if (isBanned) return { show: route };

  const visit = { ...visitor, path, route, here: path + search + hash, onward: localPathOrHome(query.get('next')) };
  if (path === paths.noConnection) return visit.online ? { redirectTo: visit.onward } : { show: route };
  const staysOffline = route.staysOffline && !(route.access === 'signed-in' && visitor.standing === 'guest');
  if (!visit.online && !staysOffline) return { redirectTo: withNext(paths.noConnection, visit.here) };

  const redirectTo = forEveryone(visit) ?? (visit.isNative ? inTheApps(visit) : onTheWeb(visit));
  if (redirectTo) return { redirectTo };
  return { show: (visit.standing === 'guest' && route.forGuests) || route };
}

function forEveryone(visit: Visit): string | undefined {
  const { path, route, standing, paywall, isPremium, onward } = visit;
  const isOffer = path === paths.paywall || path === paths.specialOffer;
  if (route.access === 'guest' && standing !== 'guest') return onward;
  if (paywall === 'off' && (isOffer || path === paths.paymentSettings)) return onward;
  if (isOffer && isPremium && !visit.isStoreReviewer) {
    return standing === 'guest' ? `${paths.socialAuth}?context=signup` : onward;
  }
  if (path === paths.paymentSettings && standing === 'member' && !isPremium) return paths.paywall;
  return undefined;
}

function onTheWeb({ path, route, standing, here }: Visit): string | undefined {
  if (path === paths.tutorialSlides || path === paths.specialOffer) return paths.home;
  if (standing !== 'guest') return undefined;
  if (path === paths.paywall) return paths.onboarding;
  return route.access === 'signed-in' && !route.forGuests ? signInPath('login', here) : undefined;
}

function inTheApps(visit: Visit): string | undefined {
  const { path, route, standing, paywall, isPremium } = visit;
  const isOfferDue = visit.isSpecialOfferDue && visit.hasAnsweredSurvey && !isPremium && paywall !== 'off';
  if (isOfferDue && path !== paths.specialOffer) return paths.specialOffer;
  if (route.access === 'signed-in' && standing === 'guest') return paths.onboarding;
  const isProtected = route.access === 'signed-in' || route.access === 'open';
  if (isProtected && paywall === 'hard' && !isPremium) return paths.paywall;
  return path === paths.home && !visit.hasSeenTutorial ? paths.tutorialSlides : undefined;
}
