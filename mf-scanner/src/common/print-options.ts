import { TABLATURES, type Tablature } from '@stavelight/shared/notation';
import { TRANSPOSITION_RANGE } from '@stavelight/shared/ui';

/** What the viewer hands on to the print page, in its address. */
export interface PrintOptions {
  transposition: number;
  toneNames: boolean;
  german: boolean;
  tablature: Tablature;
}

/** To be added to a path that has a query already. */
export function printQuery({ transposition, toneNames, german, tablature }: PrintOptions): string {
  const parts = [
    transposition !== 0 && `&transpose=${transposition}`,
    toneNames && '&names',
    german && '&german',
    tablature !== 'none' && `&tablature=${tablature}`,
  ];
  return parts.filter(Boolean).join('');
}

export function parsePrintOptions(query: URLSearchParams): PrintOptions {
  const semitones = Number(query.get('transpose'));
  return {
    transposition: Number.isInteger(semitones) && Math.abs(semitones) <= TRANSPOSITION_RANGE.max ? semitones : 0,
    toneNames: query.has('names'),
    german: query.has('german'),
    tablature: TABLATURES.find((one) => one === query.get('tablature')) ?? 'none',
  };
}
