import type { SheetSummary } from '@stavelight/shared/contract';
import type { Filter } from './filter';

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

const ORDERS: Record<Filter['sort'], (a: SheetSummary, b: SheetSummary) => number> = {
  newest: (a, b) => b.created_at.localeCompare(a.created_at),
  oldest: (a, b) => a.created_at.localeCompare(b.created_at),
  title: (a, b) => collator.compare(a.title, b.title),
  composer: (a, b) =>
    Number(!a.composer) - Number(!b.composer) ||
    collator.compare(a.composer ?? '', b.composer ?? '') ||
    collator.compare(a.title, b.title),
};

/** The library's search and order, for the sheets on this device. Case and accents do not matter. */
export function searchCopies(copies: SheetSummary[], { search, sort }: Filter): SheetSummary[] {
  const words = plain(search).split(/\s+/);
  return copies
    .filter(({ title, composer, description }) => {
      const text = plain(`${title} ${composer ?? ''} ${description}`);
      return words.every((word) => text.includes(word));
    })
    .sort(ORDERS[sort]);
}

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
