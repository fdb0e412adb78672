import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { Random } from './random';

/** About one page of music, in staff-measures. */
const EXCERPT_SIZE = 44;

/** A page's worth of bars from a compressed MusicXML file, starting anywhere in it. */
export function corpusExcerpt(file: string, random: Random): string {
  const xml = readScoreText(file);
  const parts = [...xml.matchAll(/(<part\s[^>]*>)([^]*?)<\/part>/g)].map(([, open = '', body = '']) => ({
    open,
    measures: body.match(/<measure[\s>][^]*?<\/measure>/g) ?? [],
  }));
  const staffCount = parts.reduce(
    (sum, part) => sum + Number(/<staves>(\d)/.exec(part.measures[0] ?? '')?.[1] ?? 1),
    0,
  );
  const length = Math.ceil(EXCERPT_SIZE / staffCount);
  const start = random.integer(0, Math.max(0, (parts[0]?.measures.length ?? 0) - length));

  const cut = parts.map(({ open, measures }) => {
    const inForce = attributesInForce(measures.slice(0, start).join(''));
    const body = measures.slice(start, start + length).join('');
    return `${open}${body.replace(/<measure[^>]*>/, (tag) => tag + inForce)}</part>`;
  });
  const partList = /<part-list>[^]*<\/part-list>/.exec(xml)?.[0] ?? '';
  return `<?xml version="1.0" encoding="UTF-8"?><score-partwise version="4.0">${partList}${cut.join('')}</score-partwise>`
    .replace(/<print[^>]*\/>|<print[\s>][^]*?<\/print>/g, '')
    .replace(/ color="[^"]*"/g, '');
}

function readScoreText(file: string): string {
  const entries = unzipSync(readFileSync(file), {
    filter: ({ name }) => !name.startsWith('META-INF') && name.endsWith('xml'),
  });
  const [bytes] = Object.values(entries);
  if (!bytes) throw new Error(`No score inside ${file}`);
  return strFromU8(bytes);
}

function attributesInForce(earlier: string): string {
  const latest = new Map<string, string>();
  for (const [element, name, rest] of earlier.matchAll(
    /<(divisions|key|time|staves|clef)((?:\s[^>]*)?)>[^]*?<\/\1>/g,
  )) {
    latest.set(`${name}${/number="(\d)"/.exec(rest ?? '')?.[1] ?? 1}`, element);
  }
  return latest.size === 0 ? '' : `<attributes>${[...latest.values()].join('')}</attributes>`;
}
