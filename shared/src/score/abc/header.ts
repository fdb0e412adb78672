import type { Score } from '../model';
import type { ResolvedBar } from '../resolve';
import { escapeText, metreText, tempoText, UNIT_LENGTH } from './syntax';

export function titleLines({ title, composer }: Score): string {
  // abcjs turns "Ash Grove, The" round, which a title of ours must not suffer.
  const titleLine = title ? `T:${escapeText(title, /,(?= ?\S{1,4}$)/)}\n` : '';
  return titleLine + (composer ? `C:${escapeText(composer)}\n` : '');
}

export function timingLines(first: ResolvedBar | undefined): string {
  const metre = first && printsMetre(first) ? metreText(first.metre) : 'none';
  return `M:${metre}\nL:1/${UNIT_LENGTH.d}\n${first?.newTempo ? `Q:${tempoText(first.newTempo)}\n` : ''}`;
}

export function printsMetre({ metre, metreIsNew }: ResolvedBar): boolean {
  return metreIsNew && !metre.hidden;
}

/** Groups voice ids, given by part and staff: a brace for a part's staves, a bracket for neighbouring singers. */
export function scoreDirective(parts: number[][][]): string {
  const isSingle = (index: number): boolean => parts[index]?.length === 1;
  const groups = parts.map((staves, index) => {
    const text = staves.map((ids) => (ids.length > 1 ? `(${ids.join(' ')})` : ids.join(''))).join(' | ');
    if (!isSingle(index)) return `{${text}}`;
    const [before, after] = [isSingle(index - 1), isSingle(index + 1)];
    return `${after && !before ? '[' : ''}${text}${before && !after ? ']' : ''}`;
  });
  return `%%score ${groups.join(' ')}\n`;
}
