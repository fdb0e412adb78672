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
import { type OperationConfig, operationConfig, operationSettings } from './platform/settings/operations';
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
  ...operationSettings.shape,
  ...linkSettings.shape,
  ...accountSettings.shape,
  ...billingSettings.shape,
  ...pushSettings.shape,
  ...siteSettings.shape,
  ...remoteSettings.shape,
});

type Values = z.output<typeof settings>;

export const SETTING_NAMES: string[] = Object.keys(settings.shape);

export interface Config extends LinkConfig, OperationConfig {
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
  const given = Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value]] : [])),
  );
  const values = parseSettings(given);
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
    ...operationConfig(values, given),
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

function parseSettings(given: Record<string, string>): Values {
  const result = settings.safeParse(given);
  const issues = result.error?.issues ?? [];
  const wrongNames = issues.map(({ path }) => String(path[0]));
  // The others can still contradict each other. What would be said about a wrong one is mere consequence.
  const values =
    result.data ??
    settings.parse(Object.fromEntries(Object.entries(given).filter(([name]) => !wrongNames.includes(name))));
  const conflicts = [
    ...storageConflicts(values),
    ...sharedSecretConflicts(values),
    ...accountConflicts(values),
    ...billingConflicts(values),
    ...remoteConflicts(values),
    ...standInConflicts(values, given.NODE_ENV),
  ].filter((conflict) => !conflict.split(/\W+/).some((word) => wrongNames.includes(word)));
  const faults = [...issues.map(({ path, message }) => `${String(path[0])} ${message}`), ...conflicts];
  if (faults.length > 0) throw wrongSettings(faults);
  return values;
}

/** Each machine would make up a secret of its own, and refuse the tokens and codes of the others. */
function sharedSecretConflicts({ DATABASE_URL, S3_BUCKET, SECRET }: Values): string[] {
  if (!DATABASE_URL || !S3_BUCKET || SECRET) return [];
  return [
    'SECRET must be set, the same for all processes, when DATABASE_URL and S3_BUCKET are. If DATA_DIR holds a file "secret", use its text, so that nobody is signed out',
  ];
}

function wrongSettings(faults: string[]): OperatorError {
  return new OperatorError([...new Set(faults)].map((fault) => `The setting ${fault}.`).join('\n'));
}

/** A stand-in signs anyone in and takes any card, so no server that others can reach may believe one. */
function standInConflicts(values: Values, nodeEnv: string | undefined): string[] {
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
