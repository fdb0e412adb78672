import type { Bar, Doubt, ScanNotice } from '@stavelight/shared/score';
import { cheapest } from '../../numbers';
import type { TimedBar } from '../decode-rhythm';
import { metreTicks } from '../decode-rhythm/ticks';
import type { Figure } from '../read-page/reading';

/** Set so that about half of the marked bars are really wrong. */
const MIN_RISK = 0.25;

/** Why a bar may be wrong, if it may. `isMeantShort` is true of upbeats and of both halves of a split bar. */
export function doubtsAbout({ reading, rhythm, metre }: TimedBar, isMeantShort: boolean): Doubt[] {
  const length = metreTicks(metre);
  const timedOf = new Map(rhythm.timed.map((timed) => [timed.figure, timed]));
  const kept = reading.figures.filter((figure) => timedOf.has(figure));
  const risks = {
    'bar-too-long': rhythm.ticks > length ? 0.9 : 0,
    'bar-too-short': rhythm.ticks < length && !isMeantShort ? 0.7 : 0,
    'rhythm-guessed': Math.max(1 / (1 + Math.exp(rhythm.margin / 2.3)), Math.min(0.5, 0.08 * rhythm.silenceCost)),
    'note-unclear': Math.max(0, ...reading.figures.map((figure) => presenceRisk(figure, timedOf.has(figure)))),
    'pitch-unclear': Math.max(0, ...kept.flatMap(({ heads }) => heads.map(({ doubt }) => doubt))),
  };
  const [reason, risk] = cheapest(Object.entries(risks), ([, value]) => -value)!;
  return risk < MIN_RISK ? [] : [{ reason, confidence: Number((1 - risk).toFixed(2)) }];
}

/** For each page, the kinds of staff that were left out, and whether most of its bars are in doubt. */
export function noticesAbout(timedBars: readonly TimedBar[], bars: readonly Bar[]): ScanNotice[] {
  const firstSystems = new Map(timedBars.toReversed().map(({ system }) => [system.page, system]));
  return [...firstSystems.values()].reverse().flatMap(({ page, skipped }) => {
    const onPage = bars.filter((_, index) => timedBars[index]!.system.page === page);
    const isGuessed = onPage.filter(({ doubts }) => doubts).length > onPage.length / 2;
    return [...skipped, ...(isGuessed ? (['mostly-guessed'] as const) : [])].map((kind) => ({ page, kind }));
  });
}

/** A faint note that was kept, or a clear one that was left out. */
function presenceRisk({ heads, keepCost, dropCost, isSmall }: Figure, isKept: boolean): number {
  if (heads.length === 0) return 0;
  const margin = isKept ? dropCost - keepCost : keepCost - dropCost;
  return (isSmall && !isKept ? 0.5 : 0.8) / (1 + Math.exp(0.6 * margin));
}
