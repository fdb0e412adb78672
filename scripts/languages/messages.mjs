import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PLURAL = /_(zero|one|two|few|many|other)$/;

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Every file below the packages' `src`, tests and their helpers left out. */
export function sourceFiles() {
  return readdirSync(ROOT)
    .filter((name) => existsSync(join(ROOT, name, 'src')))
    .flatMap((name) =>
      readdirSync(join(ROOT, name, 'src'), { recursive: true }).map(
        (file) => `${name}/src/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => /\.(tsx?|json)$/.test(path) && !/\.test\.|\/testing\//.test(path));
}

/** From `{ a: { b: 'text' } }` to a map from `a.b` to its text. */
export function flatten(messages, prefix = '') {
  return new Map(
    Object.entries(messages).flatMap(([key, value]) =>
      typeof value === 'object' ? [...flatten(value, `${prefix}${key}.`)] : [[prefix + key, value]],
    ),
  );
}

/** What the code supplies: the names of values, tags and nested messages. A format is the translator's choice. */
function gapsOf(text) {
  const gaps = [...text.matchAll(/{{\s*([\w.]+)|<(\w+)\s*\/?>|(\$t\([^),]+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3],
  );
  return [...new Set(gaps)].sort((a, b) => a.localeCompare(b));
}

/** In sentences: where a translation departs from the English messages. */
export function compare(english, translated, formats) {
  const [source, target] = [flatten(english), flatten(translated)];
  const problems = [...target.keys()].filter((key) => !source.has(key)).map((key) => `${key} is not in English`);
  for (const [key, text] of source) {
    const stem = key.replace(PLURAL, '');
    if (stem !== key && !(source.has(`${stem}_one`) && source.has(`${stem}_other`)))
      problems.push(`${key} lacks a plural form`);
    if (!target.has(key)) problems.push(`${key} is missing`);
    else problems.push(...compareText(key, String(text), String(target.get(key)), formats));
  }
  return problems;
}

function compareText(key, english, translated, formats) {
  // "One bar" may spell its number out.
  const gaps = (text) =>
    gapsOf(text)
      .filter((gap) => gap !== 'count' || !/_(one|zero)$/.test(key))
      .join(', ');
  const unknown = [...translated.matchAll(/{{[^,}]+,\s*(\w+)/g)].filter(([, format]) => !formats.includes(format));
  return [
    ...(english.trim() && !translated.trim() ? [`${key} is empty`] : []),
    ...(gaps(english) === gaps(translated) ? [] : [`${key} has [${gaps(translated)}] for [${gaps(english)}]`]),
    ...unknown.map(([, format]) => `${key} asks for the unknown format ${format}`),
  ];
}

/** The literal keys in a file's `t(…)` calls and `i18nKey`s, and any `namespace:key` string. `${…}` is kept. */
export function keysIn(code, namespaces) {
  const literal = /(['"`])((?:\$\{[^}]*\}|[\w.:-])+)\1/.source;
  const asked = [...code.matchAll(new RegExp(`(?:\\bt\\(\\s*|i18nKey=\\{?)${literal}`, 'g'))].map((match) => match[2]);
  // Both branches of `t(isOn ? 'a' : 'b')`.
  const branches = [...code.matchAll(/\bt\([^()?,`]*\?\s*'([\w.:-]+)'\s*:\s*'([\w.:-]+)'/g)].flatMap((match) =>
    match.slice(1),
  );
  const named = [...code.matchAll(new RegExp(literal, 'g'))]
    .map((match) => match[2])
    .filter((text) => /:.*\./.test(text) && namespaces.includes(text.split(':')[0]));
  return [...new Set([...asked, ...branches, ...named])];
}

/** Whether a message, a plural or a group of messages goes by this key. A `${…}` stands for anything. */
export function isDefined(key, known) {
  const fixed = key.split(/\$\{[^}]*\}/).map((piece) => piece.replaceAll('.', '\\.'));
  const pattern = new RegExp(`^${fixed.join('.*')}($|[._])`);
  return known.some((candidate) => pattern.test(candidate));
}
