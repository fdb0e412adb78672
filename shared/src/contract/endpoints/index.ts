import { accountEndpoints } from './accounts';
import { contentEndpoints } from './content';
import type { Endpoint } from './endpoint';
import { paymentEndpoints } from './payments';
import { sheetEndpoints } from './sheets';
import { trainingEndpoints } from './training';

export const API_PREFIX = '/api/v1';

/** The header in which a guest shows the ticket from their upload. */
export const TICKET_HEADER = 'x-sheet-ticket';

export type { Endpoint };

export const endpoints = {
  ...accountEndpoints,
  ...sheetEndpoints,
  ...paymentEndpoints,
  ...trainingEndpoints,
  ...contentEndpoints,
} as const;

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
