import type { Config } from '../../config';

const YEAR_SECONDS = 365 * 24 * 3600;

/**
 * Beside the Content-Security-Policy. There is no Cross-Origin-Opener-Policy, because a sign-in popup has to reach its
 * opener after visiting the provider.
 */
export function securityHeaders({ publicUrl }: Config): Record<string, string> {
  return {
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'permissions-policy': 'camera=(self), microphone=(self), geolocation=()',
    // Not for subdomains, which may be someone else's to run.
    ...(publicUrl?.startsWith('https:') && { 'strict-transport-security': `max-age=${YEAR_SECONDS}` }),
  };
}
