import type { ListSheetsQuery, SheetSummary } from '@stavelight/shared/contract';

type Words = Pick<SheetSummary, 'title' | 'composer' | 'description'>;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base', ignorePunctuation: true });

/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN_SPELLING: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Sheets that are equal by `sort` keep the order they came in. */
export function searchAndSort<Sheet extends Words>(
  sheets: Sheet[],
  search: string,
  sort: ListSheetsQuery['sort'],
): Sheet[] {
  const words = fold(search).split(/[\s.,]+/);
  const found = sheets.filter(({ title, composer, description }) => {
    const text = fold(`${title} ${composer ?? ''} ${description}`);
    return words.every((word) => text.includes(word));
  });
  const byTitle = (a: Words, b: Words): number => collator.compare(a.title, b.title);
  if (sort === 'title') return found.sort(byTitle);
  return sort === 'composer' ? found.sort((a, b) => byComposer(a, b) || byTitle(a, b)) : found;
}

function byComposer({ composer: a }: Words, { composer: b }: Words): number {
  return a && b ? collator.compare(surname(a), surname(b)) : Number(!a) - Number(!b);
}

/** "W. A. Mozart (1756-1791)" and "Mozart, Wolfgang" are both filed under Mozart. */
function surname(composer: string): string {
  const [name = ''] = composer.split(/[,(]/);
  return name.match(/\p{L}[\p{L}\p{M}'’-]*/gu)?.at(-1) ?? composer;
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_SPELLING[letter] ?? letter);
}
