import type { Metre } from '@stavelight/shared/score';
import { sum } from '../../image/statistics';
import { cheapestPath, mean, surprise } from '../../numbers';
import type { MetreSign } from '../read-page/reading';
import { metreTicks } from './ticks';

/** What a bar has to say about the metre. */
export interface MetreEvidence {
  signs: readonly MetreSign[];
  staffCount: number;
  /** It begins the piece, or another piece on the same page. */
  isFirst: boolean;
  /** The cost of its best reading in a metre of this length. */
  fit(ticks: number): number;
}

/** Commonest first, which settles it when a page starts without a time signature. */
const USUAL =
  '4/4 3/4 2/4 6/8 3/8 9/8 12/8 2/2 3/2 6/4 4/2 5/4 4/8 2/8 5/8 7/8 7/4 9/4 6/16 9/16 12/16 common cut'.split(' ');
const UNPRINTED_CHANGE_COST = 14;
const UNPRINTED_START_COST = 3;

/** The metre of every bar. Printed signatures and the lengths of the bars under them both vote. */
export function chooseMetres(bars: readonly MetreEvidence[]): Metre[] {
  const printed = bars.flatMap(({ signs }) =>
    signs.flatMap(({ name }) => (name && /^([1-9]|[12]\d)\/(1|2|4|8|16|32)$/.test(name) ? [name] : [])),
  );
  const names = [...new Set([...USUAL, ...printed])];
  const costs = bars.map((bar) => {
    const strength = sum(bar.signs.map(({ score }) => Math.min(1, Math.max(0, 2.5 * (score - 0.15))))) / bar.staffCount;
    return new Map(
      names.map((name, rank) => {
        const misread =
          bar.signs.length === 0
            ? Infinity
            : mean(bar.signs.map((sign) => surprise(sign.chance(name), 1e-4))) + 6 * Math.max(0, 0.6 - strength);
        const unprinted = 9 * strength + (bar.isFirst ? UNPRINTED_START_COST : UNPRINTED_CHANGE_COST) + 0.02 * rank;
        const fit = bar.fit(metreTicks(parseMetre(name)));
        return [name, { kept: fit + Math.min(misread, 9 * strength), changed: fit + Math.min(misread, unprinted) }];
      }),
    );
  });
  const path = cheapestPath(
    bars.length,
    names,
    (step, name, previous) => costs[step]!.get(name)![name === previous ? 'kept' : 'changed'],
  );
  return path.map(parseMetre);
}

function parseMetre(name: string): Metre {
  if (name === 'common') return { beats: 4, beatType: 4, symbol: name };
  if (name === 'cut') return { beats: 2, beatType: 2, symbol: name };
  const [beats = 4, beatType = 4] = name.split('/').map(Number);
  return { beats, beatType };
}
