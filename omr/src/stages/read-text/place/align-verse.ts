import { clusterByX, mean } from '../../../numbers';
import type { Figure } from '../../read-page/reading';
import { centreOf, type Letter, type TextLine } from '../text-line';
import type { Host } from './staves';
import { type Syllable, syllablesOf } from './syllables';

/** Notes that are sung together, upper voice first. */
interface Column {
  x: number;
  figures: Figure[];
  /** The cost of leaving it without a syllable, and of giving it one. */
  skipCost: number;
  singCost: number;
}

export interface Alignment {
  sung: { syllable: Syllable; figures: Figure[] }[];
  /** For each syllable, on average; letters that found no note count too. */
  cost: number;
  /** The share of the notes from the first syllable to the last that have one. */
  coverage: number;
}

const HEAD_SPACES = 1.2;
const FURTHEST_SPACES = 5;
const DROP_COST = 3.5;

/** The cheapest way to deal a line's letters out to a staff's notes, in order. */
export function alignVerse(line: TextLine, letters: readonly Letter[], host: Host): Alignment {
  const { count, syllables } = syllablesOf(line, letters);
  const columns = columnsOf(host);
  interface Step {
    cost: number;
    before?: Step;
    syllable?: Syllable;
    column?: number;
  }
  // best[i][j] has dealt i letters to the first j columns.
  const best = Array.from({ length: count + 1 }, () => Array.from<Step | undefined>({ length: columns.length + 1 }));
  const offer = (i: number, j: number, step: Step): void => {
    if (step.cost < (best[i]![j]?.cost ?? Infinity)) best[i]![j] = step;
  };
  best[0]![0] = { cost: 0 };
  for (let i = 0; i <= count; i++) {
    const starting = syllables.filter(({ from }) => from === i);
    for (let j = 0; j <= columns.length; j++) {
      const [before, column] = [best[i]![j], columns[j]];
      if (!before) continue;
      if (column) offer(i, j + 1, { ...before, cost: before.cost + column.skipCost });
      for (const syllable of starting) {
        const cost = before.cost + syllable.cost;
        offer(syllable.to, j, { cost: cost + DROP_COST * (0.3 + 0.7 * syllable.confidence), before, syllable });
        if (!column) continue;
        const miss = missOf(syllable, column, host.space);
        if (miss < FURTHEST_SPACES)
          offer(syllable.to, j + 1, { cost: cost + column.singCost + missCost(miss), before, syllable, column: j });
      }
    }
  }

  const steps: Step[] = [];
  for (let step = best[count]![columns.length]; step?.syllable; step = step.before) steps.unshift(step);
  const placed = steps.flatMap(({ syllable, column }) =>
    syllable && column !== undefined ? [{ syllable, column }] : [],
  );
  const costs = steps.map(({ syllable, column }) =>
    column === undefined
      ? DROP_COST
      : Math.max(0, syllable!.cost) + missCost(missOf(syllable!, columns[column]!, host.space)),
  );
  return {
    sung: placed.map(({ syllable, column }) => ({ syllable, figures: columns[column]!.figures })),
    cost: mean(costs),
    coverage: placed.length / (1 + (placed.at(-1)?.column ?? 0) - (placed[0]?.column ?? 0)),
  };
}

/** In spaces. A syllable is centred under its note, or starts with it when more notes follow on the same syllable. */
function missOf(syllable: Syllable, { x }: Column, space: number): number {
  const centre = x + (HEAD_SPACES / 2) * space;
  const centred = Math.min(Math.abs(centreOf(syllable) - centre), Math.abs(centreOf(syllable.core) - centre));
  return Math.min(centred / space, Math.abs(syllable.core.left - x) / space + 0.3);
}

const missCost = (miss: number): number => 0.5 * miss + 0.1 * miss * miss;

/** The rhythm may yet rule such a note out, and its syllable would be lost with it. */
const isFaint = ({ dropCost }: Figure): boolean => dropCost < 3;

function columnsOf({ figures, space }: Host): Column[] {
  const notes = figures.filter(({ heads }) => heads.length > 0);
  // A second between two voices puts one head beside the other.
  const clusters = clusterByX(notes, 0.7 * space).reduce<Figure[][]>((merged, cluster) => {
    const last = merged.at(-1);
    const [a, b] = [last?.[0], cluster[0]!];
    if (last?.length === 1 && cluster.length === 1 && a!.stem !== b.stem && b.x - a!.x < 1.45 * space) last.push(b);
    else merged.push(cluster);
    return merged;
  }, []);
  return clusters.map((cluster, index) => {
    const voices = cluster.toSorted(
      (a, b) =>
        Number(isFaint(a)) - Number(isFaint(b)) || Number(a.stem === 'down') - Number(b.stem === 'down') || a.y - b.y,
    );
    const isTied = voices[0]!.heads.every(({ tieIn }) => tieIn > 0.5);
    const isInnerVoice = cluster.length === 1 && voices[0]!.stem === 'down' && (clusters[index - 1]?.length ?? 0) > 1;
    const skipCost = isTied || isInnerVoice || isFaint(voices[0]!) ? 0.1 : voices[0]!.beamedFrom ? 0.5 : 1.1;
    return { x: mean(cluster.map(({ x }) => x)), figures: voices, skipCost, singCost: isTied ? 0.5 : 0 };
  });
}
