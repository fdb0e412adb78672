/** The app's own addresses. Links, in mails too, are made from these and nowhere spelled out. */
export const paths = {
  home: '/',
  scanner: '/scanner',
  overview: '/overview',
  sheetMusicScanner: '/sheet-music-scanner',
  scannerLanding: '/sheet-music-scanner-app',
  musicSheet: '/music-sheet',
  emailAuth: '/email-auth',
  noConnection: '/no-connection',
  banned: '/banned',
  componentTests: '/component-tests',
} as const;

export type AuthContext = 'login' | 'signup';

export function sheetPath(sheetId: string): string {
  return `${paths.musicSheet}?id=${encodeURIComponent(sheetId)}`;
}

/** `next` is where to go once signed in. */
export function signInPath(context: AuthContext, next?: string): string {
  return withNext(`${paths.emailAuth}?context=${context}`, next);
}

export function withNext(path: string, next?: string): string {
  if (next === undefined || next === paths.home) return path;
  return `${path}${path.includes('?') ? '&' : '?'}next=${encodeURIComponent(next)}`;
}

/**
 * A `next` parameter is a stranger's text, so only a path on this site is followed. Browsers read a
 * backslash as a slash and drop tabs and line breaks, and any of those could turn a path into `//host`.
 */
export function localPathOrHome(next: string | null | undefined): string {
  return next && /^\/(?!\/)[^\\\s]*$/.test(next) ? next : paths.home;
}
