import type { BarReading } from '../read-page/reading';
import { metreTicks } from './ticks';
import type { PrintedBar, TimedBar } from './timed-bar';

/** Overrides for the later and the earlier parts of a bar that is cut up: signs stay at its ends. */
export const NO_OPENING = {
  clefs: [],
  keys: [],
  metres: [],
  repeatStart: false,
  segno: false,
  coda: false,
  tempo: undefined,
} satisfies Partial<BarReading>;
export const NO_CLOSING = {
  barline: 'single',
  jump: undefined,
  fine: false,
  toCoda: false,
} satisfies Partial<BarReading>;

/** Removes each bar line that cuts one bar's worth in two, and supplies those missing from bars of double length. */
export function mendBarlines(bars: readonly TimedBar[]): PrintedBar[] {
  const mended: PrintedBar[] = [];
  for (let index = 0; index < bars.length; index++) {
    const [bar, next] = [bars[index]!, bars[index + 1]];
    const { system, reading, rhythm, metre } = bar;
    const isCut =
      next?.system === system &&
      reading.barline === 'single' &&
      !bar.isFirst &&
      !next.reading.repeatStart &&
      next.reading.metres.length === 0;
    if (isCut && rhythm.ticks + next.rhythm.ticks === metreTicks(metre)) {
      mended.push({ system, reading: join(reading, next.reading) });
      index++;
    } else {
      mended.push(...split(bar).map((part) => ({ system, reading: part })));
    }
  }
  return mended;
}

function join(first: BarReading, second: BarReading): BarReading {
  const { right, barline, jump, fine, toCoda } = second;
  return {
    ...first,
    ...{ right, barline, jump, fine, toCoda },
    box: { ...first.box, width: Math.max(first.box.width, second.box.x + second.box.width - first.box.x) },
    figures: [...first.figures, ...second.figures],
    clefs: [...first.clefs, ...second.clefs],
  };
}

function split({ reading, rhythm: { ticks, timed }, metre, system }: TimedBar): BarReading[] {
  const length = metreTicks(metre);
  const firstAfter = timed.find(({ onset }) => onset >= length);
  if (
    ticks !== 2 * length ||
    !firstAfter ||
    timed.some((item) => item.onset < length && item.onset + item.ticks > length)
  )
    return [reading];
  const cut = firstAfter.figure.x - 0.8 * system.staffSpacePx;
  const [isBefore, isAfter] = [({ x }: { x: number }): boolean => x < cut, ({ x }: { x: number }): boolean => x >= cut];
  const { figures, clefs } = reading;
  return [
    { ...reading, ...NO_CLOSING, right: cut, figures: figures.filter(isBefore), clefs: clefs.filter(isBefore) },
    { ...reading, ...NO_OPENING, left: cut, figures: figures.filter(isAfter), clefs: clefs.filter(isAfter) },
  ];
}
