import { expect, test } from 'vitest';
import { readConfig } from '../../config';
import { contentSecurityPolicy } from '../http/content-security-policy';

test('with no settings there is no provider, and pages may contact no other origin', () => {
  const config = readConfig({});
  expect(config.accounts).toMatchObject({ google: undefined, apple: undefined, analyticsUrl: undefined });
  expect(contentSecurityPolicy(config)).not.toMatch(/https?:/);
});

test('only the origin of a configured collector is added, and not for scripts', () => {
  const policy = contentSecurityPolicy(readConfig({ ANALYTICS_URL: 'https://counts.example.org/api/event' }));
  expect(policy.split('; ').filter((directive) => directive.includes('example.org'))).toEqual([
    "connect-src 'self' https://counts.example.org",
  ]);
});

test.each([
  [{ APPLE_SERVICES_ID: 'org.example.web' }, 'APPLE_PRIVATE_KEY must be set for Sign in with Apple'],
  [{ APPLE_TEAM_ID: 'TEAM' }, 'APPLE_SERVICES_ID must be set'],
  [{ APPLE_PRIVATE_KEY: 'not a key' }, 'APPLE_PRIVATE_KEY must be the contents'],
  [{ GOOGLE_IOS_CLIENT_ID: 'ios' }, 'GOOGLE_CLIENT_ID must be set'],
  [{ STAND_IN_OIDC_URL: 'http://127.0.0.1:9', NODE_ENV: 'production' }, 'STAND_IN_OIDC_URL must be unset'],
])('%o is refused', (settings, message) => {
  expect(() => readConfig(settings)).toThrow(message);
});
