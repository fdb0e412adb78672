import { isIP } from 'node:net';
import { z } from 'zod';

export function wholeNumber(min: number, max: number, fallback: number) {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule).default(fallback);
}

export const optionalOnOff = z.stringbool({ error: 'must be on or off' }).optional();

export const onOff = (fallback: boolean) => optionalOnOff.default(fallback);

export function url(schemes: string[]) {
  const starts = schemes.map((scheme) => `${scheme}://`);
  const isValid = (text: string) => URL.canParse(text) && starts.some((start) => text.startsWith(start));
  return z
    .string()
    .refine(isValid, `must be a URL that starts with ${starts.join(' or ')}`)
    .optional();
}

/** A key whose first letters tell its kind, so that a secret one cannot be set where it would be published. */
export function key(prefixes: string[]) {
  return z
    .string()
    .trim()
    .refine((text) => prefixes.some((prefix) => text.startsWith(prefix)), `must start with ${prefixes.join(' or ')}`)
    .optional();
}

/** The origin of a stand-in for an outside service. Name the setting `STAND_IN_…`: those are refused in production. */
export const standInOrigin = z
  .string()
  .refine((text) => text.startsWith('http://') && isLoopbackUrl(text), 'must be an http:// URL on loopback')
  .transform((text) => new URL(text).origin)
  .optional();

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

export function isLoopbackUrl(text: string): boolean {
  return URL.canParse(text) && isLoopback(new URL(text).hostname.replace(/^\[|\]$/g, ''));
}
