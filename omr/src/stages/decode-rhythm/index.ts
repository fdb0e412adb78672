import { cheapest } from '../../numbers';
import { type BarReading, type Figure, isLikely, type SystemReading } from '../read-page/reading';
import { chooseMetres } from './choose-metres';
import { mendBarlines } from './mend-barlines';
import { type Rhythm, searchBar } from './search-bar';
import { metreTicks } from './ticks';
import type { PrintedBar, TimedBar } from './timed-bar';

export type { TimedBar } from './timed-bar';

const LENGTH_COST = { upbeat: 0.7, shortAtBreak: 2.5, shortAtLineEnd: 4, short: 5.5, long: 7 };

/** Gives every note its onset and length, and every bar its metre. */
export function decodeRhythm(systems: readonly SystemReading[]): TimedBar[] {
  const searched = new Map<BarReading, Rhythm[]>();
  const search = ({ system, reading }: PrintedBar): Rhythm[] => {
    const rhythms = searched.get(reading) ?? searchBar(timedFigures(reading), system.staves, system.staffSpacePx);
    searched.set(reading, rhythms);
    return rhythms;
  };
  const printed = systems.flatMap((system) => system.bars.map((reading) => ({ system, reading })));
  return timeBars(mendBarlines(timeBars(printed, search)), search);
}

function timeBars(all: readonly PrintedBar[], search: (bar: PrintedBar) => Rhythm[]): TimedBar[] {
  const bars = all.map(({ system, reading }, index) => {
    const before = all[index - 1]?.reading;
    const isFirst = !before || before.barline === 'final';
    const isAtBreak =
      index === all.length - 1 || reading.barline !== 'single' || before?.barline !== 'single' || reading.repeatStart;
    const isAtLineEnd = reading === system.bars[0] || reading === system.bars.at(-1);
    const shortCost =
      LENGTH_COST[isFirst ? 'upbeat' : isAtBreak ? 'shortAtBreak' : isAtLineEnd ? 'shortAtLineEnd' : 'short'];
    const rhythms = search({ system, reading });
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
      (other) => other !== figure && other.staff === figure.staff && isLikely(other) && !isWholeRest(other),
    );
    if (!isWholeRest(figure)) return [figure];
    return hasCompany ? [{ ...figure, dropCost: Math.min(figure.dropCost, 1) }] : [];
  });
}
