declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const DECLARATION_BYTES = 200;
/** What Windows-1252 has at 0x80 to 0x9F. Node 20 decodes that encoding as Latin-1, which has controls there. */
const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

/**
 * The text of a file, without its byte order mark. Editors often convert a file and leave its declaration as it was,
 * so the bytes are believed first: UTF-16, then UTF-8, and only then the declared encoding or Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);

  const head = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const [, declared = 'utf-8'] = /(?:encoding\s*=\s*["']|abc-charset\s+)(?!utf)([\w-]+)/i.exec(head) ?? [];
  const text = decodeStrictly('utf-8', bytes) ?? decodeStrictly(declared, bytes);
  return (text ?? new TextDecoder('latin1').decode(bytes)).replace(
    /[\x80-\x9F]/g,
    (control) => WINDOWS_SIGNS[control.charCodeAt(0) - 0x80] as string,
  );
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
