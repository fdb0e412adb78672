import { type ApiClient, createClient } from '../api';
import type { ApiErrorBody, Tokens } from '../contract';
import { flash } from './flash';
import { wantedLanguage } from './language';
import { platform } from './platform';
import { readTokens, saveSession, saveTokens, takeDueRefresh, updateUser, useSession } from './session';
import { sendForm } from './transfer';

let leaving = false;

/** The one client, so that there is one refresh in flight. */
export const api: ApiClient = createClient({
  fetch: fetchNoticingBan,
  platform: platform.name,
  language: wantedLanguage,
  tokens: { get: readTokens, set: replaceTokens, takeDueRefresh },
  // Web Locks exist only in secure contexts. Without them the server's grace for a reused token covers a race.
  withLock: async (task) => (navigator.locks ? navigator.locks.request('stavelight.refresh', task) : task()),
});

/** Takes effect in every tab at once, also when the server cannot be told. */
export async function signOut(): Promise<void> {
  leaving = true;
  const told = api.logout();
  leaving = false;
  await told.catch(() => undefined);
}

function replaceTokens(tokens: Tokens | null): void {
  if (tokens) return saveTokens(tokens);
  saveSession(undefined);
  if (!leaving) flash({ tone: 'warning', key: 'common:flash.session-expired' });
}

async function fetchNoticingBan(url: string, init: RequestInit): Promise<Response> {
  const userId = useSession.getState().user?.id;
  const response = await (init.body instanceof FormData ? sendForm(url, init, init.body) : fetch(url, init));
  if (response.status === 403) {
    const body: Partial<ApiErrorBody> | undefined = await response
      .clone()
      .json()
      .catch(() => undefined);
    if (body?.code === 'banned') updateUser(userId, { role: 'banned' });
  }
  return response;
}
