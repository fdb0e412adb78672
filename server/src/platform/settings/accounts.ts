import { createPrivateKey, type KeyObject } from 'node:crypto';
import { z } from 'zod';
import { onOff, standInOrigin, url } from './fields';

const id = z.string().trim().optional();

/** Some hosts cannot put a line break in a variable, so `\n` stands for one. */
const appleKey = z.string().transform((pem, context) => {
  try {
    const key = createPrivateKey(pem.replaceAll('\\n', '\n'));
    if (key.asymmetricKeyDetails?.namedCurve === 'prime256v1') return key;
  } catch {
    // Reported below, without the text of the key.
  }
  context.addIssue("must be the contents of Apple's .p8 key file");
  return z.NEVER;
});

export const accountSettings = z.object({
  SUPPORT_EMAIL: z.email('must be an e-mail address').optional(),
  ANALYTICS_URL: url(['https', 'http']),
  SURVEY: onOff(true),
  SURVEY_MUSIC: onOff(true),
  SOFT_PAYWALL: onOff(true),
  GOOGLE_CLIENT_ID: id,
  GOOGLE_IOS_CLIENT_ID: id,
  GOOGLE_ANDROID_CLIENT_ID: id,
  APPLE_SERVICES_ID: id,
  APPLE_BUNDLE_ID: id,
  APPLE_TEAM_ID: id,
  APPLE_KEY_ID: id,
  APPLE_PRIVATE_KEY: appleKey.optional(),
  STAND_IN_OIDC_URL: standInOrigin,
});
type Values = z.output<typeof accountSettings>;

export interface GoogleConfig {
  clientIds: { web: string; ios: string | undefined; android: string | undefined };
  standInOrigin: string | undefined;
}

export interface AppleConfig {
  clientIds: { web: string | undefined; ios: string | undefined };
  teamId: string;
  keyId: string;
  privateKey: KeyObject;
  standInOrigin: string | undefined;
}

export interface AccountConfig {
  supportEmail: string | undefined;
  analyticsUrl: string | undefined;
  survey: { isEnabled: boolean; hasMusic: boolean };
  isSoftPaywall: boolean;
  google: GoogleConfig | undefined;
  apple: AppleConfig | undefined;
}

export function accountConfig(values: Values): AccountConfig {
  const { GOOGLE_CLIENT_ID: web, GOOGLE_IOS_CLIENT_ID: ios, GOOGLE_ANDROID_CLIENT_ID: android } = values;
  return {
    supportEmail: values.SUPPORT_EMAIL,
    analyticsUrl: values.ANALYTICS_URL,
    survey: { isEnabled: values.SURVEY, hasMusic: values.SURVEY_MUSIC },
    isSoftPaywall: values.SOFT_PAYWALL,
    google: web ? { clientIds: { web, ios, android }, standInOrigin: values.STAND_IN_OIDC_URL } : undefined,
    apple: appleConfig(values),
  };
}

/** Settings that are right one by one, but not together. Each sentence starts with a setting's name. */
export function accountConflicts(values: Values): string[] {
  const missing = (names: (keyof Values)[], reason: string): string[] =>
    names.filter((name) => !values[name]).map((name) => `${name} must be set ${reason}`);
  const appleKeys: (keyof Values)[] = ['APPLE_TEAM_ID', 'APPLE_KEY_ID', 'APPLE_PRIVATE_KEY'];
  const hasAppleClient = values.APPLE_SERVICES_ID ?? values.APPLE_BUNDLE_ID;
  const hasGoogleApp = values.GOOGLE_IOS_CLIENT_ID ?? values.GOOGLE_ANDROID_CLIENT_ID;
  return [
    ...(hasGoogleApp ? missing(['GOOGLE_CLIENT_ID'], 'for Google sign-in in the apps too') : []),
    ...(hasAppleClient ? missing(appleKeys, 'for Sign in with Apple') : []),
    ...(!hasAppleClient && appleKeys.some((name) => values[name])
      ? missing(['APPLE_SERVICES_ID'], 'for Sign in with Apple, or else APPLE_BUNDLE_ID')
      : []),
  ];
}

function appleConfig(values: Values): AppleConfig | undefined {
  const { APPLE_TEAM_ID: teamId, APPLE_KEY_ID: keyId, APPLE_PRIVATE_KEY: privateKey } = values;
  if (!teamId || !keyId || !privateKey) return undefined;
  const clientIds = { web: values.APPLE_SERVICES_ID, ios: values.APPLE_BUNDLE_ID };
  return { clientIds, teamId, keyId, privateKey, standInOrigin: values.STAND_IN_OIDC_URL };
}
