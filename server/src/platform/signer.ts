import { createHmac, timingSafeEqual } from 'node:crypto';

type Purpose =
  | 'access-token'
  | 'refresh-token'
  | 'sign-in-code'
  | 'review-code'
  | 'sheet-ticket'
  | 'export-ticket'
  | 'apple-grant'
  | 'newsletter-reader'
  | 'newsletter-confirm'
  | 'newsletter-leave';

/** Derives every credential from the one secret, so that the database holds none of them. */
export interface Signer {
  digest(purpose: Purpose, text?: string): Buffer;
  /** Appends a signature to the text. */
  sign(purpose: Purpose, text: string): string;
  /** The text that was signed, if the signature holds. */
  open(purpose: Purpose, signed: string): string | undefined;
}

export function createSigner(secret: string): Signer {
  const digest: Signer['digest'] = (purpose, text = '') =>
    createHmac('sha256', secret).update(`${purpose}:${text}`).digest();
  const sign: Signer['sign'] = (purpose, text) => `${text}.${digest(purpose, text).toString('base64url')}`;
  return {
    digest,
    sign,
    open(purpose, signed) {
      const text = signed.slice(0, signed.lastIndexOf('.'));
      return isSameSecret(sign(purpose, text), signed) ? text : undefined;
    },
  };
}

export function isSameSecret(expected: string, given: string): boolean {
  const [a, b] = [Buffer.from(expected), Buffer.from(given)];
  return a.length === b.length && timingSafeEqual(a, b);
}
