import type { Metre } from '@stavelight/shared/score';
import { cheapest } from '../../numbers';
import type { BarReading, Figure, SystemReading } from '../read-page/reading';
import { chooseMetres } from './choose-metres';
import { type Rhythm, searchBar } from './search-bar';
import { metreTicks } from './ticks';

export interface TimedBar {
  system: SystemReading;
  reading: BarReading;
  metre: Metre;
  /** Its length is the metre's when it has only whole-bar rests. */
  rhythm: Rhythm;
  /** It begins the piece, or follows a final bar line. */
  isFirst: boolean;
  /** Whether a bar that is short here is likely to be meant so. */
  mayBeShort: boolean;
}

const LENGTH_COST = { upbeat: 0.7, shortAtBreak: 2.5, shortAtLineEnd: 4, short: 5.5, long: 7 };

/** Gives every note its onset and length, and every bar its metre. */
export function decodeRhythm(systems: readonly SystemReading[]): TimedBar[] {
  const all = systems.flatMap((system) => system.bars.map((reading) => ({ system, reading })));
  const bars = all.map(({ system, reading }, index) => {
    const before = all[index - 1]?.reading;
    const isFirst = !before || before.barline === 'final';
    const isAtBreak =
      index === all.length - 1 || reading.barline !== 'single' || before?.barline !== 'single' || reading.repeatStart;
    const isAtLineEnd = reading === system.bars[0] || reading === system.bars.at(-1);
    const shortCost =
      LENGTH_COST[isFirst ? 'upbeat' : isAtBreak ? 'shortAtBreak' : isAtLineEnd ? 'shortAtLineEnd' : 'short'];
    const rhythms = searchBar(timedFigures(reading), system.staves, system.staffSpacePx);
    const costIn = ({ ticks, cost }: Rhythm, length: number): number =>
      cost + (ticks === length || ticks === 0 ? 0 : ticks < length ? shortCost : LENGTH_COST.long);
    return { system, reading, isFirst, mayBeShort: isFirst || isAtBreak, rhythms, costIn };
  });

  const metres = chooseMetres(
    bars.map(({ system, reading, isFirst, rhythms, costIn }) => ({
      signs: reading.metres,
      staffCount: system.staves.length,
      isFirst,
      fit: (length) => Math.min(...rhythms.map((rhythm) => costIn(rhythm, length))),
    })),
  );
  return bars.map(({ rhythms, costIn, ...bar }, index) => {
    const metre = metres[index]!;
    const rhythm = cheapest(rhythms, (candidate) => costIn(candidate, metreTicks(metre)))!;
    return { ...bar, metre, rhythm: { ...rhythm, ticks: rhythm.ticks || metreTicks(metre) } };
  });
}

/** A whole rest that has its staff to itself fills the bar, whatever the metre. Among notes it may belong to a silent voice. */
function timedFigures({ figures }: BarReading): Figure[] {
  const isWholeRest = ({ heads, values }: Figure): boolean => heads.length === 0 && values[0]!.denominator <= 1;
  return figures.flatMap((figure) => {
    const hasCompany = figures.some(
      (other) =>
        other !== figure && other.staff === figure.staff && other.dropCost > other.keepCost && !isWholeRest(other),
    );
    if (!isWholeRest(figure)) return [figure];
    return hasCompany ? [{ ...figure, dropCost: Math.min(figure.dropCost, 1) }] : [];
  });
}
