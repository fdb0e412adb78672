import { LIMITS } from '@stavelight/shared/contract';

/** What the boxes hold after typing: letters and digits only, in capitals. */
export function typedCode(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .slice(0, LIMITS.codeLength);
}

/** People copy the words around a code too, so a word of the right shape wins over the first characters. */
export function pastedCode(text: string): string {
  return new RegExp(`\\b[A-Z0-9]{${LIMITS.codeLength}}\\b`).exec(text)?.[0] ?? typedCode(text);
}
