import type { FastifyInstance } from 'fastify';
import { CLIENT_IDS, type Issuer, type Provider } from './issuer';

type Form = Record<string, string | undefined>;

const AUTHORIZE_PATHS = { google: '/google/o/oauth2/v2/auth', apple: '/apple/auth/authorize' } as const;
const NAMES = { google: 'Google', apple: 'Apple' } as const;
const CANCELLED = { google: 'access_denied', apple: 'user_cancelled_authorize' } as const;

/** The provider's own page, on which anyone is whoever they say they are. */
export function registerConsentPage(app: FastifyInstance, issuer: Issuer, provider: Provider): void {
  const path = AUTHORIZE_PATHS[provider];

  app.route<{ Querystring: Form; Body: Form | undefined }>({
    method: ['GET', 'POST'],
    url: path,
    async handler({ method, query, body }, reply) {
      const { redirect_uri: redirectUri = '', state = '', nonce } = query;
      const fault = findFault(provider, query);
      if (fault) return reply.code(400).send(fault);
      if (method === 'GET') return reply.type('text/html').send(consentForm(provider));

      const person = { email: body?.email, nonce };
      const code: Form = provider === 'apple' ? { code: issuer.appleCode(person, redirectUri) } : {};
      const granted = { id_token: await issuer.idToken(provider, person), ...code };
      const answer = { state, ...(body?.cancel ? { error: CANCELLED[provider] } : granted) };
      if (provider === 'google') return reply.redirect(`${redirectUri}#${new URLSearchParams(answer).toString()}`, 303);
      return reply.type('text/html').send(postingPage(redirectUri, answer));
    },
  });
}

function findFault(provider: Provider, query: Form): string | undefined {
  if (query.client_id !== CLIENT_IDS[provider].web) return 'Unknown client_id.';
  if (!/^http:\/\/(127\.0\.0\.1|localhost):\d+\//.test(query.redirect_uri ?? ''))
    return 'redirect_uri is not on loopback.';
  if (!query.nonce || !query.response_type?.includes('id_token')) return 'Ask for an id_token, with a nonce.';
  if (!query.scope?.includes('email')) return 'The scope holds no email.';
  if (provider === 'apple' && query.response_mode !== 'form_post') return 'The email scope needs form_post.';
  return undefined;
}

function consentForm(provider: Provider): string {
  return page(`<h1>${NAMES[provider]} stand-in</h1>
    <p>This is not ${NAMES[provider]}. Type any address to sign in as that person.</p>
    <form method="post">
      <p><label>Account <input name="email" autofocus required></label></p>
      <button>Continue</button> <button name="cancel" value="1" formnovalidate>Cancel</button>
    </form>`);
}

function postingPage(action: string, fields: Form): string {
  const inputs = Object.entries(fields).map(
    ([name, value = '']) => `<input type="hidden" name="${name}" value="${escapeHtml(value)}">`,
  );
  return page(`<form method="post" action="${escapeHtml(action)}">${inputs.join('')}</form>
    <script>document.forms[0].submit()</script>`);
}

function page(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><title>Sign-in stand-in</title>
    <body style="max-width:24rem;margin:4rem auto;padding:1rem;font:1rem/1.5 system-ui">${body}</body></html>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
