import type { Bar, Doubt } from '@stavelight/shared/score';
import type { TimedBar } from '../decode-rhythm';
import { metreTicks } from '../decode-rhythm/ticks';

/** A reading dearer than this overruled something that the network saw clearly. */
const DOUBTFUL_COST = 6;

/** What all staves share: metres, repeats, endings, and the doubts about each bar. */
export function writeBars(timedBars: readonly TimedBar[]): Bar[] {
  const bars = timedBars.map((timed, index): Bar => {
    const { reading, metre } = timed;
    const before = timedBars[index - 1];
    const isNewMetre = !before || JSON.stringify(before.metre) !== JSON.stringify(metre);
    const partial = partialKind(timed, before);
    const doubts = partial ? [] : doubtsAbout(timed, timedBars[index + 1]);
    const { barline } = reading;
    return {
      id: `b${index + 1}`,
      ...(isNewMetre && { metre }),
      ...(partial && { partial }),
      ...(reading.repeatStart && { repeatStart: true }),
      ...((barline === 'repeat-end' || barline === 'repeat-both') && { repeatEnd: true }),
      ...((barline === 'double' || barline === 'final') && { barline }),
      ...(reading.ending && { ending: [reading.ending] }),
      ...(reading.segno && { segno: true }),
      boxes: [reading.box],
      ...(doubts.length > 0 && { doubts }),
    };
  });
  mendEndings(bars);
  return bars;
}

function partialKind({ rhythm, metre, isFirst }: TimedBar, before: TimedBar | undefined): Bar['partial'] {
  const length = metreTicks(metre);
  if (rhythm.ticks >= length) return undefined;
  if (isFirst) return 'pickup';
  return before && before.rhythm.ticks + rhythm.ticks === length ? 'split' : undefined;
}

function doubtsAbout(bar: TimedBar, next: TimedBar | undefined): Doubt[] {
  const { ticks, cost } = bar.rhythm;
  const length = metreTicks(bar.metre);
  if (ticks > length) return [{ reason: 'bar-too-long', confidence: 0.1 }];
  if (ticks < length && !bar.mayBeShort && !(next && partialKind(next, bar)))
    return [{ reason: 'bar-too-short', confidence: 0.2 }];
  return cost > DOUBTFUL_COST
    ? [{ reason: 'rhythm-guessed', confidence: Number((0.6 * (DOUBTFUL_COST / cost)).toFixed(2)) }]
    : [];
}

/** A first ending runs to its repeat sign, also over a line break, and the second ending starts right after it. */
function mendEndings(bars: Bar[]): void {
  const LONGEST_ENDING = 8;
  bars.forEach((bar, index) => {
    if (!bar.ending || bars[index - 1]?.ending) return;
    const end = bars.findIndex((other, at) => at >= index && at < index + LONGEST_ENDING && other.repeatEnd);
    if (bars[index - 1]?.repeatEnd && bar.ending[0] !== 1) {
      bars[index - 1]!.ending = [1];
    } else if (end >= 0) {
      for (const inside of bars.slice(index, end + 1)) inside.ending = [1];
      const next = bars[end + 1];
      if (next && (next.ending?.[0] ?? 1) === 1) next.ending = [2];
    } else {
      delete bar.ending;
    }
  });
}
