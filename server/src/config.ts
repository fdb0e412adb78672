import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { OperatorError } from './platform/operator-error';

const MIN_SECRET_LENGTH = 32;

function wholeNumber(min: number, max: number, fallback: number) {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule).default(fallback);
}

const onOff = (fallback: boolean) => z.stringbool({ error: 'must be on or off' }).default(fallback);

function url(schemes: string[]) {
  const starts = schemes.map((scheme) => `${scheme}://`);
  const isValid = (text: string) => URL.canParse(text) && starts.some((start) => text.startsWith(start));
  return z
    .string()
    .refine(isValid, `must be a URL that starts with ${starts.join(' or ')}`)
    .optional();
}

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
  BILLING: onOff(false),
  FREE_SCANS: wholeNumber(0, 1_000_000, 3),
  PREMIUM_SCANS_PER_MONTH: wholeNumber(0, 1_000_000, 30),
  SCAN_CONCURRENCY: wholeNumber(0, 64, 1),
  SCAN_TIMEOUT_SECONDS: wholeNumber(1, 3600, 300),
  SCAN_MEMORY_MB: wholeNumber(64, 65_536, 1536),
});

export const SETTING_NAMES: string[] = Object.keys(settings.shape);

export interface Config {
  port: number;
  host: string;
  /** An origin, without a trailing slash. */
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  secret: string | undefined;
  proxyHops: number;
  limitsByIp: boolean;
  billing: { isOn: boolean; freeScans: number; premiumScansPerMonth: number };
  scan: { concurrency: number; timeoutSeconds: number; memoryMb: number };
}

/** Reads the settings, and names every wrong one at once. An empty variable counts as unset. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const result = settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (!result.success) {
    const lines = result.error.issues.map((issue) => `The setting ${issue.path.join('.')} ${issue.message}.`);
    throw new OperatorError([...new Set(lines)].join('\n'));
  }
  const values = result.data;
  return {
    port: values.PORT,
    host: values.HOST,
    publicUrl: values.PUBLIC_URL && new URL(values.PUBLIC_URL).origin,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    secret: values.SECRET,
    proxyHops: values.PROXY_HOPS,
    limitsByIp: values.RATE_LIMITS,
    billing: {
      isOn: values.BILLING,
      freeScans: values.FREE_SCANS,
      premiumScansPerMonth: values.PREMIUM_SCANS_PER_MONTH,
    },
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

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}
