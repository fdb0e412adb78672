import { unescapeText } from '../score/abc/syntax';

/** ABC's signs for accents, the HTML names of the same, and their combining marks. */
const ACCENTS = [
  ['`', 'grave', '\u0300'],
  ["'", 'acute', '\u0301'],
  ['^', 'circ', '\u0302'],
  ['~', 'tilde', '\u0303'],
  ['"', 'uml', '\u0308'],
  ['H', 'dblac', '\u030B'],
  ['v', 'caron', '\u030C'],
  ['c', 'cedil', '\u0327'],
  [',', 'cedil', '\u0327'],
  [';', 'ogon', '\u0328'],
  ['o', 'ring', '\u030A'],
];

const LETTERS = new Map(
  Object.entries({
    ...{ ss: 'ß', ae: 'æ', AE: 'Æ', oe: 'œ', OE: 'Œ', aa: 'å', AA: 'Å', '/o': 'ø', '/O': 'Ø' },
    ...{ szlig: 'ß', aelig: 'æ', AElig: 'Æ', oelig: 'œ', OElig: 'Œ', oslash: 'ø', Oslash: 'Ø' },
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', copy: '©' },
  }),
);

/** Turns the three ways to write `ü` in plain ABC into that letter: `\"u`, `&uuml;` and `\u00fc`. */
export function decodeEscapes(text: string): string {
  const accented = (letter = '', name = ''): string | undefined => {
    const mark = ACCENTS.find((accent) => accent.includes(name))?.[2];
    return mark && `${letter}${mark}`.normalize();
  };
  return unescapeText(
    text
      .normalize()
      .replace(/\\([^u\\])([A-Za-z])|&(#?\w+);/g, (found, sign?: string, letter?: string, name?: string) => {
        if (name === undefined) return LETTERS.get(`${sign}${letter}`) ?? accented(letter, sign) ?? found;
        const code = Number(name.replace(/^#/, '0'));
        const byNumber = code >= 32 && code < 0xd800 ? String.fromCharCode(code) : undefined;
        return byNumber ?? LETTERS.get(name) ?? accented(name[0], name.slice(1)) ?? found;
      }),
  );
}
