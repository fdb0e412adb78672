import type { Bar } from '@stavelight/shared/score';
import type { TimedBar } from '../decode-rhythm';
import { metreTicks } from '../decode-rhythm/ticks';
import { doubtsAbout } from './doubts';

/** What all staves share: metres, repeats, endings, and the doubts about each bar. */
export function writeBars(timedBars: readonly TimedBar[]): Bar[] {
  const bars = timedBars.map((timed, index): Bar => {
    const { reading, metre } = timed;
    const before = timedBars[index - 1];
    const isNewMetre = !before || JSON.stringify(before.metre) !== JSON.stringify(metre);
    const partial = partialKind(timed, before);
    const next = timedBars[index + 1];
    const isMeantShort =
      partial !== undefined || timed.mayBeShort || (next !== undefined && partialKind(next, timed) === 'split');
    const doubts = doubtsAbout(timed, isMeantShort);
    const { barline, tempo, jump, fine, toCoda } = reading;
    return {
      id: `b${index + 1}`,
      ...(isNewMetre && { metre }),
      ...(partial && { partial }),
      ...(reading.repeatStart && { repeatStart: true }),
      ...((barline === 'repeat-end' || barline === 'repeat-both') && { repeatEnd: true }),
      ...((barline === 'double' || barline === 'final') && { barline }),
      ...(reading.ending && { ending: [reading.ending] }),
      ...(reading.segno && { segno: true }),
      ...(reading.coda && { coda: true }),
      ...(tempo && { tempo }),
      ...(jump && { jump }),
      ...(fine && { fine }),
      ...(toCoda && { toCoda }),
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
