import { LIMITS } from './limits';

const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}-]{0,61}[\\p{L}\\p{M}\\p{N}])?';
const ADDRESS = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+(?=\\p{L}.)${LABEL}$`, 'u');

/** The form in which an address is sent, stored and compared. */
export function normalizeEmail(text: string): string {
  return text.trim().toLowerCase().normalize('NFC');
}

/** Accepts what mail accepts: `a+b@`, long top-level domains and accents. */
export function isValidEmail(text: string): boolean {
  const email = normalizeEmail(text);
  return email.length <= LIMITS.maxEmailLength && ADDRESS.test(email);
}

/** A link that opens a draft in the reader's mail program. */
export function mailtoUrl(address: string, subject: string, body = ''): string {
  const lines = body.replace(/\r?\n/g, '\r\n');
  return `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(lines)}`;
}
