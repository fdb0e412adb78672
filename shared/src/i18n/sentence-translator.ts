/** `{n}`, `{m}` and `{k}` are numbers, `{field}` is a request's field, and any other name stands for any text. */
const GAP = /\{([a-z]+)\}/g;
const NUMBER = '-?\\d+(?:\\.\\d+)?';
const GAP_PATTERNS: Record<string, string> = { n: NUMBER, m: NUMBER, k: NUMBER, field: '[a-z_]+' };
/** Beyond this a text is no sentence of ours, and matching it could be slow. */
const MAX_LENGTH = 1000;

/**
 * The server, the recogniser and the readers name a cause in English, and some of their sentences are stored. This
 * translates them by a table of patterns. A `{cause}` is translated in turn, and an unknown sentence stays as it is.
 */
export function sentenceTranslator(
  table: Record<string, string>,
  formatNumber: (digits: string) => string,
): (text: unknown) => string {
  const rules = Object.entries(table).map(([english, translation]) => ({ pattern: toPattern(english), translation }));

  function lookUp(text: string): string | undefined {
    const rule = rules.find(({ pattern }) => pattern.test(text));
    const gaps = rule?.pattern.exec(text)?.groups ?? {};
    return rule?.translation.replace(GAP, (_, name: string) => {
      const value = gaps[name] ?? '';
      if (name === 'cause') return translate(value);
      return GAP_PATTERNS[name] === NUMBER ? formatNumber(value) : value;
    });
  }

  /** An entry may span several sentences, and a text several entries: the shortest known start comes first. */
  function translate(text: string): string {
    const sentences = text.split(/(?<=\.) /);
    for (let count = 1; count <= sentences.length; count++) {
      const known = lookUp(sentences.slice(0, count).join(' '));
      if (known !== undefined) return [known, ...translateRest(sentences.slice(count))].join(' ');
    }
    return [sentences[0], ...translateRest(sentences.slice(1))].join(' ');
  }
  const translateRest = (sentences: string[]): string[] =>
    sentences.length > 0 ? [translate(sentences.join(' '))] : [];

  return (value) => {
    const text = String(value);
    return text.length > MAX_LENGTH ? text : translate(text);
  };
}

function toPattern(english: string): RegExp {
  const pieces = english
    .split(GAP)
    .map((piece, index) =>
      index % 2 === 0 ? piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&') : `(?<${piece}>${GAP_PATTERNS[piece] ?? '.+?'})`,
    );
  return new RegExp(`^${pieces.join('')}$`, 's');
}
