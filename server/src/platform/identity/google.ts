import type { SignInClients } from '@stavelight/shared/contract';
import { type Clock, SECOND_MS } from '../clock';
import type { GoogleConfig } from '../settings/accounts';
import {
  addressOf,
  type Credentials,
  type Identity,
  idTokenVerifier,
  postForm,
  readIdentity,
  refused,
} from './provider';

const name = 'Google';

export interface Google {
  identify(credentials: Credentials): Promise<Identity>;
}

export function createGoogle(config: GoogleConfig, clock: Clock): Google {
  const at = (url: string): string => addressOf(url, 'google', config.standInOrigin);
  const clientIds = Object.values(config.clientIds).filter((id) => id !== undefined);
  const issuers = ['https://accounts.google.com', 'accounts.google.com'];
  const keysUrl = at('https://www.googleapis.com/oauth2/v3/certs');
  const verifyIdToken = idTokenVerifier({ name, issuers, keysUrl, clientIds }, clock);

  return {
    async identify({ id_token, access_token, nonce }) {
      if (id_token) return verifyIdToken(id_token, nonce);
      // Google describes any app's token, so the audience is ours to compare.
      const info = await postForm(name, at('https://oauth2.googleapis.com/tokeninfo'), {
        access_token: access_token ?? '',
      });
      const isCurrent = info && Number(info.exp) * SECOND_MS > clock.now().getTime();
      if (!isCurrent) throw refused(name, 'is unknown or has expired');
      return readIdentity({ name, clientIds }, info);
    },
  };
}

export function googleClients({ clientIds, standInOrigin }: GoogleConfig): SignInClients {
  return {
    authorize_url: addressOf('https://accounts.google.com/o/oauth2/v2/auth', 'google', standInOrigin),
    web_client_id: clientIds.web,
    ios_client_id: clientIds.ios ?? null,
  };
}
