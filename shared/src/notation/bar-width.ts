import { type Measure, type ResolvedScore, toNumber } from '../score';
import { findAccidentals } from '../score/engraving/accidentals';
import type { PlacedEvent, ResolvedMeasure } from '../score/resolve';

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

/** An edit leaves most measures as they were, and measuring a long score again would delay its redrawing. */
const measured = new WeakMap<Measure, { inputs: unknown[]; width: number }>();

/** An estimate of the room that a bar needs. */
export function barWidth({ score, bars, staves }: ResolvedScore, index: number): number {
  const { bar, length, metre, metreIsNew } = bars[index] as ResolvedScore['bars'][number];
  const measures = staves.flatMap((staff) => staff.measures[index] ?? []);
  const sources = score.parts.flatMap((part) => part.staves.flatMap((staff) => staff.measures[index] ?? []));
  const inputs = [...sources, ...measures.map(({ key }) => key.fifths), toNumber(length)];
  let music = sources[0] && measured.get(sources[0]);
  if (!music || music.inputs.length !== inputs.length || music.inputs.some((input, i) => input !== inputs[i]))
    music = { inputs, width: musicWidth(measures, toNumber(length)) };
  if (sources[0]) measured.set(sources[0], music);

  const changes = measures.map(({ clefChanges, clefIsNew, key, keyIsNew }) => {
    const clefs = clefChanges.length + (index > 0 && clefIsNew ? 1 : 0);
    return CLEF * clefs + KEY_SIGN * (index > 0 && keyIsNew ? Math.max(3, Math.abs(key.fifths)) : 0);
  });
  const repeats = [bar.repeatStart, bar.repeatEnd, bar.ending].filter(Boolean).length;
  const signs = Math.max(0, ...changes) + REPEAT_SIGN * repeats + (metreIsNew && !metre.hidden ? METRE : 0);
  return (music.width || WHOLE_NOTE_COLUMN) + BAR_LINE + signs;
}

/** The clef and key that open a system at this bar. */
export function openingWidth({ staves }: ResolvedScore, bar: number): number {
  const signs = Math.max(0, ...staves.map(({ measures }) => Math.abs(measures[bar]?.key.fifths ?? 0)));
  return CLEF + KEY_SIGN * signs + (staves.length > 1 ? BRACE : 0);
}

/** Every moment at which something starts is a column, as wide as its widest event. */
function musicWidth(measures: ResolvedMeasure[], length: number): number {
  const columns = new Map<number, { before: number; text: number }>();
  for (const measure of measures) {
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
  }

  const sorted = [...columns].sort(([a], [b]) => a - b);
  return sorted.reduce((total, [onset, { before, text }], i) => {
    const time = (sorted[i + 1]?.[0] ?? length) - onset;
    return total + Math.max(text, before + Math.max(SHORTEST_COLUMN, WHOLE_NOTE_COLUMN * Math.sqrt(time)));
  }, 0);
}

function textWidth({ event }: PlacedEvent): number {
  const texts = event.kind === 'note' ? (event.lyrics ?? []).map(({ text }) => text.length + 1) : [];
  return LETTER * Math.max(0, ...texts, event.chordSymbol?.length ?? 0);
}
