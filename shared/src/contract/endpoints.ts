export const API_PREFIX = '/api/v1';

/** The header in which a guest shows the ticket from their upload. */
export const TICKET_HEADER = 'x-sheet-ticket';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Below `API_PREFIX`. The trailing slash is optional. */
  path: string;
}

export const endpoints = {
  config: { method: 'GET', path: '/config/' },
  status: { method: 'GET', path: '/status/' },
  signUp: { method: 'POST', path: '/accounts/signup/' },
  signIn: { method: 'POST', path: '/accounts/signin/' },
  verifyCode: { method: 'POST', path: '/accounts/verify-magic-code/' },
  refreshToken: { method: 'POST', path: '/accounts/refresh-token/' },
  logout: { method: 'POST', path: '/accounts/logout/' },
  updateProfile: { method: 'PATCH', path: '/accounts/profile/:id/' },
  listSheets: { method: 'GET', path: '/musicsheets/' },
  uploadSheet: { method: 'POST', path: '/musicsheets/' },
  getSheet: { method: 'GET', path: '/musicsheets/:id/' },
  updateSheet: { method: 'PATCH', path: '/musicsheets/:id/' },
  deleteSheet: { method: 'DELETE', path: '/musicsheets/:id/' },
  getSheetFile: { method: 'GET', path: '/musicsheets/:id/files/:number/' },
  listRevisions: { method: 'GET', path: '/musicsheets/:id/revisions/' },
  getRevision: { method: 'GET', path: '/musicsheets/:id/revisions/:number/' },
  scanAgain: { method: 'POST', path: '/scan-again/' },
} as const satisfies Record<string, Endpoint>;

export function endpointUrl(endpoint: Endpoint, params: Record<string, string | number> = {}): string {
  return API_PREFIX + endpoint.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
}

/**
 * The WebSocket that reports a scan. Send `{"token": <access token or ticket>}` first. The server answers with a
 * `ProgressMessage` at once and on every change, and closes with code 1000 after the last one.
 */
export function progressSocketPath(sheetId: string): string {
  return `/ws/progress/${encodeURIComponent(sheetId)}/`;
}

/** Close codes of the progress socket that reconnecting with the same token will not cure. */
export const SOCKET_CLOSE = { unauthorized: 4401, forbidden: 4403, notFound: 4404, tooMany: 4429 } as const;
