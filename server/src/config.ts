import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import type { SiteConfig } from '@stavelight/shared/contract';
import { z } from 'zod';
import { OperatorError } from './platform/operator-error';
import { type AccountConfig, accountConfig, accountConflicts, accountSettings } from './platform/settings/accounts';
import { type BillingConfig, billingConfig, billingConflicts, billingSettings } from './platform/settings/billing';
import { isLoopback, isLoopbackUrl, onOff, url, wholeNumber } from './platform/settings/fields';
import { type LinkConfig, linkConfig, linkSettings } from './platform/settings/links';
import { type PushConfig, pushConfig, pushSettings } from './platform/settings/push';
import { type RemotesConfig, remoteConflicts, remoteSettings, remotesConfig } from './platform/settings/remotes';
import { siteConfig, siteSettings } from './platform/settings/site';
import { type S3Config, storageConfig, storageConflicts, storageSettings } from './platform/settings/storage';

const MIN_SECRET_LENGTH = 32;

const settings = z.object({
  PORT: wholeNumber(0, 65_535, 3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: url(['https', 'http']),
  DATA_DIR: z.string().default('stavelight-data'),
  DATABASE_URL: url(['postgres', 'postgresql']),
  SMTP_URL: url(['smtp', 'smtps']),
  MAIL_FROM: z.string().includes('@', 'must hold an e-mail address').optional(),
  SECRET: z
    .string()
    .refine(
      (text) => text.length >= MIN_SECRET_LENGTH && new Set(text).size >= 8,
      `must be at least ${MIN_SECRET_LENGTH} random characters, such as the output of "openssl rand -hex 32"`,
    )
    .optional(),
  PROXY_HOPS: wholeNumber(0, 10, 0),
  RATE_LIMITS: onOff(true),
  SCAN_CONCURRENCY: wholeNumber(0, 64, 1),
  SCAN_TIMEOUT_SECONDS: wholeNumber(1, 3600, 300),
  SCAN_MEMORY_MB: wholeNumber(64, 65_536, 1536),
  ...storageSettings.shape,
  ...linkSettings.shape,
  ...accountSettings.shape,
  ...billingSettings.shape,
  ...pushSettings.shape,
  ...siteSettings.shape,
  ...remoteSettings.shape,
});

export const SETTING_NAMES: string[] = Object.keys(settings.shape);

export interface Config extends LinkConfig {
  port: number;
  host: string;
  /** An origin, without a trailing slash. */
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  s3: S3Config | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  secret: string | undefined;
  proxyHops: number;
  limitsByIp: boolean;
  accounts: AccountConfig;
  billing: BillingConfig;
  push: PushConfig | undefined;
  site: SiteConfig;
  remotes: RemotesConfig;
  scan: { concurrency: number; timeoutSeconds: number; memoryMb: number };
}

/** Reads the settings, and names every wrong one at once. An empty variable counts as unset. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const result = settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (!result.success)
    throw wrongSettings(result.error.issues.map(({ path, message }) => `${path[0]?.toString()} ${message}`));
  const values = result.data;
  const conflicts = [
    ...storageConflicts(values),
    ...accountConflicts(values),
    ...billingConflicts(values),
    ...remoteConflicts(values),
    ...standInConflicts(values, env.NODE_ENV),
  ];
  if (conflicts.length > 0) throw wrongSettings(conflicts);
  return {
    port: values.PORT,
    host: values.HOST,
    publicUrl: values.PUBLIC_URL && new URL(values.PUBLIC_URL).origin,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    s3: storageConfig(values),
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    secret: values.SECRET,
    proxyHops: values.PROXY_HOPS,
    limitsByIp: values.RATE_LIMITS,
    ...linkConfig(values),
    accounts: accountConfig(values),
    billing: billingConfig(values),
    push: pushConfig(values),
    site: siteConfig(values),
    remotes: remotesConfig(values),
    scan: {
      concurrency: values.SCAN_CONCURRENCY,
      timeoutSeconds: values.SCAN_TIMEOUT_SECONDS,
      memoryMb: values.SCAN_MEMORY_MB,
    },
  };
}

/** Codes in the terminal and a generated secret are for one person on their own machine. */
export function assertSafeToListen(config: Config): void {
  if (isLoopback(config.host)) return;
  const missing = [!config.smtpUrl && 'SMTP_URL', !config.secret && 'SECRET'].filter(Boolean);
  if (missing.length === 0) return;
  throw new OperatorError(
    `HOST=${config.host} can be reached from other machines, so ${missing.join(' and ')} must be set.`,
  );
}

/** Where a browser finds the app, for links in mail and for the start-up line. */
export function publicOrigin({ publicUrl, host }: Config, port: number): string {
  if (publicUrl) return publicUrl;
  if (host === '0.0.0.0' || host === '::') return `http://${hostname()}:${port}`;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

function wrongSettings(faults: string[]): OperatorError {
  return new OperatorError([...new Set(faults)].map((fault) => `The setting ${fault}.`).join('\n'));
}

/** A stand-in signs anyone in and takes any card, so no server that others can reach may believe one. */
function standInConflicts(values: z.output<typeof settings>, nodeEnv: string | undefined): string[] {
  const sign = [
    nodeEnv === 'production' && 'NODE_ENV is production',
    !isLoopback(values.HOST) && 'HOST is not on loopback',
    values.PUBLIC_URL && !isLoopbackUrl(values.PUBLIC_URL) && 'PUBLIC_URL is not on loopback',
    values.PROXY_HOPS > 0 && 'PROXY_HOPS is set',
  ].find(Boolean);
  if (!sign) return [];
  return Object.entries(values)
    .filter(([name, value]) => name.startsWith('STAND_IN_') && value)
    .map(([name]) => `${name} must be unset in production, and ${sign}`);
}
