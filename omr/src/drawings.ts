import { formatFraction } from '@stavelight/shared/score';
import type { Kind } from './model/vocabulary';
import type { TimedBar } from './stages/decode-rhythm';
import { metreTicks, toFraction } from './stages/decode-rhythm/ticks';
import type { Found } from './stages/detect-symbols/symbol';
import type { PreparedPage } from './stages/prepare-page';
import type { Mark, Trace } from './trace';

const [RED, BLUE, GREEN, ORANGE, GREY] = ['#e6194b', '#1f5fe0', '#0a8f3c', '#f58231', '#888888'];
const UNNAMED: Partial<Record<Kind, string>> = { head: RED, tip: BLUE, dot: GREEN };

/** Every peak of the network: larger when it is surer, and orange when it is more likely nothing. */
export function drawSymbols({ number, ink }: PreparedPage, symbols: readonly Found[], trace: Trace): Promise<void> {
  const marks = (): Mark[] =>
    symbols.flatMap(({ kind, glyph, x, y, score }): Mark[] => {
      const color = score < 0.3 ? ORANGE : (UNNAMED[kind] ?? GREEN);
      const dot: Mark = { kind: 'dot', x, y, radius: 1 + 2 * score, color };
      return UNNAMED[kind] ? [dot] : [dot, { kind: 'text', x: x + 3, y: y - 3, text: glyph, color }];
    });
  return trace.draw({ page: number, stage: 'symbols', background: { ink }, marks });
}

/** Each bar with its length, metre and cost, and each note with its value. Orange ones were overruled or left out. */
export function drawRhythm({ number, ink }: PreparedPage, bars: readonly TimedBar[], trace: Trace): Promise<void> {
  const marks = (): Mark[] => bars.filter(({ system }) => system.page === number).flatMap(barMarks);
  return trace.draw({ page: number, stage: 'rhythm', background: { ink }, marks });
}

function barMarks({ reading, rhythm, metre }: TimedBar): Mark[] {
  const { left, right, top, bottom } = reading;
  const color = rhythm.ticks === metreTicks(metre) ? GREY : RED;
  const summary = `${formatFraction(toFraction(rhythm.ticks))} in ${metre.beats}/${metre.beatType}, cost ${rhythm.cost.toFixed(1)}`;
  return [
    { kind: 'box', x: left, y: top, width: right - left, height: bottom - top, color },
    { kind: 'text', x: left + 2, y: top - 2, text: summary, color },
    ...reading.figures.flatMap((figure): Mark[] => {
      const timed = rhythm.timed.find((item) => item.figure === figure);
      const shade = timed?.value !== figure.values[0] ? ORANGE : figure.stem === 'down' ? BLUE : RED;
      const text = timed ? `${timed.value.denominator}${'.'.repeat(timed.value.dots)}${timed.tuplet ? 't' : ''}` : 'x';
      const heads = figure.heads.map(({ x, y }): Mark => ({ kind: 'dot', x, y, color: shade }));
      return [
        ...heads,
        {
          kind: 'text',
          x: figure.x + 14,
          y: figure.y + (figure.stem === 'down' ? 13 : -3),
          text,
          color: shade,
          size: 11,
        },
      ];
    }),
  ];
}
