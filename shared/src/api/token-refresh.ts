import { endpoints, isApiError, type Tokens } from '../contract';
import { send, type TransportOptions } from './transport';

export interface TokenStore {
  /** Must read what other tabs have written. */
  get(): Tokens | null;
  /** Null means that the server has ended the session. */
  set(tokens: Tokens | null): void;
  /** Whether it is time to refresh ahead of need. Answering yes moves that time on. */
  takeDueRefresh?(): boolean;
}

export interface RefreshOptions extends TransportOptions {
  tokens: TokenStore;
  /** Runs the task while no other tab runs one, as `navigator.locks.request` does. */
  withLock?: <Result>(task: () => Promise<Result>) => Promise<Result>;
}

/**
 * Gives a function that replaces a refused access token, with one refresh in flight at most. It resolves to null
 * when the session is over. A network or server failure rejects, and leaves the session as it was.
 */
export function createTokenRefresh(options: RefreshOptions): (refusedAccess: string) => Promise<string | null> {
  const { tokens, withLock = (task) => task() } = options;
  let inFlight: Promise<string | null> | undefined;

  async function refresh(refusedAccess: string): Promise<string | null> {
    const before = tokens.get();
    if (before?.access !== refusedAccess) return before?.access ?? null;

    let renewed: Tokens | null = null;
    try {
      renewed = await send<Tokens>(options, { endpoint: endpoints.refreshToken, json: { refresh: before.refresh } });
    } catch (error) {
      if (!isApiError(error, 'unauthorized')) throw error;
    }
    // The user may have signed out, or in as someone else, while the answer was on its way.
    if (tokens.get()?.refresh === before.refresh) tokens.set(renewed);
    return tokens.get()?.access ?? null;
  }

  return (refusedAccess) => {
    inFlight ??= withLock(() => refresh(refusedAccess)).finally(() => {
      inFlight = undefined;
    });
    return inFlight;
  };
}
