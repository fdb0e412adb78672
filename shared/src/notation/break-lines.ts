import { type BarRange, type ResolvedScore, toNumber } from '../score';
import { findAccidentals } from '../score/engraving/accidentals';
import type { PlacedEvent } from '../score/resolve';

export interface SystemPlan extends BarRange {
  /** Only a last system that is well short of the width is left ragged. */
  justify: boolean;
}

// Widths are in the units of abcjs, where a staff is 31 high.
const SHORTEST_COLUMN = 16;
const WHOLE_NOTE_COLUMN = 54;
const ACCIDENTAL = 9;
const GRACE_NOTE = 12;
const LETTER = 7.6;
const BAR_LINE = 16;
const REPEAT_SIGN = 14;
const CLEF = 36;
const METRE = 24;
const KEY_SIGN = 10;
const BRACE = 12;
const RAGGED_BELOW = 0.6;

/** Shares the bars out evenly over systems of at most `width`. `indent` is taken from the first one. */
export function breakLines(resolved: ResolvedScore, width: number, indent = 0): SystemPlan[] {
  const widths = resolved.bars.map((_, bar) => barWidth(resolved, bar));
  // best[to] is the cheapest way to lay out the bars before `to`, where loose systems cost most.
  const best = [{ cost: 0, from: 0, fill: 1 }];
  for (let to = 1; to <= widths.length; to++) {
    let used = 0;
    for (let from = to - 1; from >= 0; from--) {
      used += widths[from] ?? 0;
      const fill = used / Math.max(1, width - openingWidth(resolved, from) - (from === 0 ? indent : 0));
      if (fill > 1 && from < to - 1) break;
      const slack = Math.max(0, 1 - fill);
      const cost = (best[from]?.cost ?? 0) + slack * slack * (to === widths.length ? 0.4 : 1);
      if (cost < (best[to]?.cost ?? Infinity)) best[to] = { cost, from, fill };
    }
  }

  const systems: SystemPlan[] = [];
  for (let to = widths.length; to > 0; ) {
    const { from, fill } = best[to] as (typeof best)[number];
    systems.push({ from, to, justify: to < widths.length || fill >= RAGGED_BELOW });
    to = from;
  }
  return systems.reverse();
}

function openingWidth({ staves }: ResolvedScore, bar: number): number {
  const signs = Math.max(0, ...staves.map(({ measures }) => Math.abs(measures[bar]?.key.fifths ?? 0)));
  return CLEF + KEY_SIGN * signs + (staves.length > 1 ? BRACE : 0);
}

/** An estimate: every moment at which something starts is a column, as wide as its widest event. */
function barWidth({ bars, staves }: ResolvedScore, index: number): number {
  const { bar, length, metre, metreIsNew } = bars[index] as ResolvedScore['bars'][number];
  const columns = new Map<number, { before: number; text: number }>();
  let changes = 0;
  for (const measure of staves.flatMap(({ measures }) => measures[index] ?? [])) {
    const accidentals = findAccidentals(measure);
    for (const placed of measure.voices.flat()) {
      const { event } = placed;
      const signs = event.kind === 'note' ? event.notes.filter((_, i) => accidentals.onNote(placed, i)).length : 0;
      const before =
        ACCIDENTAL * Math.min(signs, 2) + (event.kind === 'note' ? GRACE_NOTE * (event.graces?.length ?? 0) : 0);
      const column = columns.get(toNumber(placed.onset));
      columns.set(toNumber(placed.onset), {
        before: Math.max(before, column?.before ?? 0),
        text: Math.max(textWidth(placed), column?.text ?? 0),
      });
    }
    const clefs = measure.clefChanges.length + (index > 0 && measure.clefIsNew ? 1 : 0);
    const keySigns = index > 0 && measure.keyIsNew ? Math.max(3, Math.abs(measure.key.fifths)) : 0;
    changes = Math.max(changes, CLEF * clefs + KEY_SIGN * keySigns);
  }

  const sorted = [...columns].sort(([a], [b]) => a - b);
  const music = sorted.reduce((total, [onset, { before, text }], i) => {
    const time = (sorted[i + 1]?.[0] ?? toNumber(length)) - onset;
    return total + Math.max(text, before + Math.max(SHORTEST_COLUMN, WHOLE_NOTE_COLUMN * Math.sqrt(time)));
  }, 0);
  const repeats = [bar.repeatStart, bar.repeatEnd, bar.ending].filter(Boolean).length;
  return (
    (music || WHOLE_NOTE_COLUMN) +
    BAR_LINE +
    changes +
    REPEAT_SIGN * repeats +
    (metreIsNew && !metre.hidden ? METRE : 0)
  );
}

function textWidth({ event }: PlacedEvent): number {
  const texts = event.kind === 'note' ? (event.lyrics ?? []).map(({ text }) => text.length + 1) : [];
  return LETTER * Math.max(0, ...texts, event.chordSymbol?.length ?? 0);
}
