import { z } from 'zod';
import { optionalOnOff, url, wholeNumber } from './fields';

const word = (pattern: RegExp, rule: string) => z.string().trim().regex(pattern, rule).optional();

export const storageSettings = z.object({
  S3_BUCKET: word(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, 'must be 3 to 63 small letters, digits, dots and hyphens'),
  S3_ENDPOINT: url(['https', 'http']).refine(
    (text) => !text || !URL.canParse(text) || new URL(text).href === `${new URL(text).origin}/`,
    'must be an origin, without a user, a path or the bucket',
  ),
  S3_REGION: word(/^[\w-]+$/, 'must be a name such as eu-central-1'),
  S3_ACCESS_KEY_ID: word(/^[!-~]+$/, 'must be one word of ASCII'),
  S3_SECRET_ACCESS_KEY: z.string().trim().optional(),
  S3_PREFIX: word(/^[\w-]+(\/[\w-]+)*\/?$/, 'must be a path of letters, digits and hyphens, such as staging/uploads'),
  S3_PATH_STYLE: optionalOnOff,
  S3_TIMEOUT_SECONDS: wholeNumber(1, 300, 10),
});
type Values = z.output<typeof storageSettings>;

export interface S3Config {
  /** An origin. */
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Put before every key. Empty, or ending in a slash. */
  prefix: string;
  /** Names the bucket in the path instead of the host. */
  isPathStyle: boolean;
  /** The longest silence that a request puts up with. */
  timeoutSeconds: number;
}

export function storageConflicts(values: Values): string[] {
  const { S3_BUCKET, S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, S3_PREFIX } = values;
  // Half a set of settings must not send the uploads to one machine's disk without a word.
  if (![S3_BUCKET, S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, S3_PREFIX].some(Boolean)) return [];
  const missing = Object.entries({ S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }).filter(([, value]) => !value);
  return [
    ...missing.map(([name]) => `${name} must be set to use object storage`),
    ...(S3_ENDPOINT || S3_REGION ? [] : ['S3_ENDPOINT must be set, or S3_REGION for Amazon S3']),
  ];
}

export function storageConfig(values: Values): S3Config | undefined {
  const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = values;
  if (!bucket || !accessKeyId || !secretAccessKey) return undefined;
  const region = values.S3_REGION ?? 'us-east-1';
  return {
    endpoint: new URL(values.S3_ENDPOINT ?? `https://s3.${region}.amazonaws.com`).origin,
    bucket,
    region,
    accessKeyId,
    secretAccessKey,
    prefix: values.S3_PREFIX?.replace(/\/?$/, '/') ?? '',
    // Amazon's certificate does not cover a host name made from a bucket with a dot.
    isPathStyle: values.S3_PATH_STYLE ?? (Boolean(values.S3_ENDPOINT) || bucket.includes('.')),
    timeoutSeconds: values.S3_TIMEOUT_SECONDS,
  };
}
