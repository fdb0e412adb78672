import { type AuthContext, paths, type ScreenId } from '@stavelight/shared/contract';

export type ShellScreenId = 'shell/banned' | 'shell/component-tests' | 'shell/no-connection';

export interface View {
  screen: ScreenId | ShellScreenId;
  /** `all` adds the navigation bar to the top bar; `none` leaves only the logo and a footer. */
  bars: 'all' | 'top' | 'none';
  /** Names the area in the top bar; a key under `areas` in the common messages. */
  area?: 'scanner';
}

export interface Route extends View {
  access: 'public' | 'signed-in' | 'guest';
  /** What a guest sees at this address instead of being sent to sign in. */
  forGuests?: View;
  /** The screen holds something worth keeping (a score, a half-typed code) and reports failures itself. */
  staysOffline?: boolean;
}

const library: Route = { screen: 'scanner/library', access: 'signed-in', bars: 'all', area: 'scanner' };

export const routes: Record<string, Route> = {
  [paths.home]: { ...library, forGuests: { screen: 'marketing/scanner-landing', bars: 'top' } },
  [paths.scanner]: library,
  [paths.overview]: library,
  [paths.sheetMusicScanner]: library,
  [paths.musicSheet]: { screen: 'scanner/sheet', access: 'public', bars: 'top', area: 'scanner', staysOffline: true },
  [paths.scannerLanding]: { screen: 'marketing/scanner-landing', access: 'public', bars: 'none' },
  [paths.emailAuth]: { screen: 'account/email-auth', access: 'guest', bars: 'none', staysOffline: true },
  [paths.noConnection]: { screen: 'shell/no-connection', access: 'public', bars: 'none', staysOffline: true },
  [paths.banned]: { screen: 'shell/banned', access: 'public', bars: 'none', staysOffline: true },
  [paths.componentTests]: { screen: 'shell/component-tests', access: 'public', bars: 'top', staysOffline: true },
};

/** There are no passwords, so all of these lead to the code sign-in. */
export const signInAliases: Record<string, AuthContext> = {
  '/welcome': 'signup',
  '/signup': 'signup',
  '/login': 'login',
  '/signin': 'login',
  '/sign-in': 'login',
  '/confirm-email': 'login',
  '/forgot-password': 'login',
  '/password-recovery': 'login',
};
