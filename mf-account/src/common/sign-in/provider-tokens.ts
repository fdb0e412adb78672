import {
  type AuthContext,
  type NativeSignInSetUp,
  paths,
  type SignInClients,
  type SocialProvider,
} from '@stavelight/shared/contract';
import { platform } from '@stavelight/shared/runtime';

/** What the visitor was doing when they chose a provider. */
export interface Intent {
  context: AuthContext;
  next?: string;
  promoCode?: string;
}

export interface ProviderTokens {
  id_token: string | null;
  access_token?: string;
  code?: string;
  nonce: string;
}

const VISIT_KEY = 'stavelight.provider-visit';

const WEB_REQUESTS = {
  google: { response_type: 'id_token', scope: 'openid email', prompt: 'select_account' },
  apple: { response_type: 'code id_token', scope: 'email', response_mode: 'form_post' },
};

/** Apple has no sheet on Android, and each platform needs a client id of its own. */
export function isOffered(provider: SocialProvider, clients: SignInClients): boolean {
  if (platform.name === 'android') return provider === 'google';
  return (platform.name === 'ios' ? clients.ios_client_id : clients.web_client_id) !== null;
}

/** Sends the browser to the provider's page. No script of theirs runs on ours. */
export async function leaveForProvider(
  provider: SocialProvider,
  clients: SignInClients,
  intent: Intent,
): Promise<void> {
  const [state, nonce] = [crypto.randomUUID(), crypto.randomUUID()];
  sessionStorage.setItem(VISIT_KEY, JSON.stringify({ provider, state, nonce, intent }));
  const query = new URLSearchParams({
    ...WEB_REQUESTS[provider],
    client_id: clients.web_client_id ?? '',
    redirect_uri: location.origin + paths[`${provider}Callback`],
    state,
    nonce: await sha256(nonce),
  });
  location.assign(`${clients.authorize_url}?${query}`);
}

/**
 * Reads the provider's answer, once. Undefined unless this very tab asked for it: a link from someone else must not
 * sign the visitor in to that person's account. `tokens` is absent when the provider gave an `error` instead.
 */
export function takeProviderAnswer(
  provider: SocialProvider,
  fragment: string,
): { intent: Intent; tokens?: ProviderTokens; error: string | null } | undefined {
  const answer = new URLSearchParams(fragment.slice(1));
  const visit: { provider: string; state: string; nonce: string; intent: Intent } | null = JSON.parse(
    sessionStorage.getItem(VISIT_KEY) ?? 'null',
  );
  sessionStorage.removeItem(VISIT_KEY);
  if (visit?.provider !== provider || visit.state !== answer.get('state')) return undefined;
  const idToken = answer.get('id_token');
  const tokens = idToken ? { id_token: idToken, code: answer.get('code') ?? undefined, nonce: visit.nonce } : undefined;
  return { intent: visit.intent, tokens, error: answer.get('error') };
}

/** Shows the phone's own sheet. Undefined when the user closes it. */
export async function askThePhone(
  provider: SocialProvider,
  clients: SignInClients,
): Promise<ProviderTokens | undefined> {
  const plugin = platform.plugin('SocialLogin');
  if (!plugin) throw new Error('This app was built without the SocialLogin plugin.');
  const [web, ios] = [clients.web_client_id ?? undefined, clients.ios_client_id ?? undefined];
  const setUp: NativeSignInSetUp = {
    google: { webClientId: web, iOSClientId: ios, iOSServerClientId: web, mode: 'online' },
    apple: { clientId: ios, useProperTokenExchange: true },
  };
  await plugin.initialize({ [provider]: setUp[provider] });

  const nonce = crypto.randomUUID();
  try {
    const { result } = await plugin.login({ provider, options: { nonce: await sha256(nonce) } });
    return { id_token: result.idToken, access_token: result.accessToken?.token, code: result.authorizationCode, nonce };
  } catch (error) {
    const { code = '', message = '' } = error as { code?: string; message?: string };
    if (/cancel/i.test(`${code} ${message}`)) return undefined;
    throw error;
  }
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
