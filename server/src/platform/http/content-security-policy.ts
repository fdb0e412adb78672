import type { Config } from '../../config';

const STRIPE_JS = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const STRIPE_CHECKOUT = 'https://checkout.stripe.com';

/**
 * A browser keeps the policy that a service worker was installed with, so it cannot follow the settings: it must
 * allow the hosts that remotes may move to later. What a page may load is still decided by the page's own policy.
 */
export const WORKER_POLICY = "default-src 'none'; connect-src *";

/** No inline script, and no other origin than those of the remotes and services that the operator has set up. */
export function contentSecurityPolicy({ billing, accounts, soundBanks, remotes }: Config): string {
  const embedsCheckout = Boolean(billing.stripe?.publishableKey);
  const stripe = (...sources: string[]): string[] => (embedsCheckout ? sources : []);
  const standIn = billing.stripe?.standInOrigin ? [billing.stripe.standInOrigin] : [];
  const contacted = [accounts.analyticsUrl, ...soundBanks.map(({ url }) => url)];
  const app = [
    "'self'",
    ...Object.values(remotes).flatMap((place) => ('url' in place ? new URL(place.url).origin : [])),
  ];

  const directives = {
    'default-src': ["'self'"],
    // PDF previews are drawn by WebAssembly.
    'script-src': [...app, "'wasm-unsafe-eval'", ...stripe(...STRIPE_JS, STRIPE_CHECKOUT)],
    'connect-src': [
      ...app,
      ...contacted.flatMap((url) => (url ? [new URL(url).origin] : [])),
      ...stripe('https://api.stripe.com', STRIPE_CHECKOUT),
    ],
    'frame-src': ["'self'", ...stripe(...STRIPE_JS, STRIPE_CHECKOUT, 'https://hooks.stripe.com', ...standIn)],
    // abcjs writes style attributes and a style element into the notation.
    'style-src': [...app, "'unsafe-inline'"],
    'img-src': [...app, 'blob:', 'data:', ...stripe('https://*.stripe.com')],
    'font-src': app,
    'media-src': [...app, 'blob:'],
    'worker-src': ["'self'", 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}
