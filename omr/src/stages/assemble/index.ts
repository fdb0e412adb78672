import { type Measure, type Part, SCORE_VERSION, type Score, type Staff } from '@stavelight/shared/score';
import { type Clef, sameClef } from '@stavelight/shared/theory';
import type { TimedBar } from '../decode-rhythm';
import { NO_CLOSING, NO_OPENING } from '../decode-rhythm/mend-barlines';
import { toFraction } from '../decode-rhythm/ticks';
import { chooseKeys } from './choose-keys';
import { noticesAbout } from './doubts';
import { type ClefAt, followClefs, type StaffBar } from './follow-clefs';
import { matchStaves } from './match-staves';
import { spellPitches } from './spell-pitches';
import { writeBars } from './write-bars';
import { writeVoices } from './write-voices';

/** Joins the bars of all systems and pages into one score. */
export function assemble(timedBars: readonly TimedBar[]): Score {
  const bars = timedBars.flatMap(expandMultiRest);
  const layout = matchStaves([...new Set(bars.map(({ system }) => system))]);
  const lines = layout.staves.map((_, slot) =>
    bars.map((bar) => ({ bar, staff: layout.slots.get(bar.system)!.indexOf(slot) })),
  );
  const clefs = lines.map((line, slot) => followClefs(line, slot > 0 && slot === lines.length - 1));
  const keys = chooseKeys(lines, clefs);

  const parts: Part[] = [];
  lines.forEach((line, slot) => {
    const staff = writeStaff(line, clefs[slot]!, keys[slot]!);
    const { brace, name } = layout.staves[slot]!;
    if (brace === 'lower') parts.at(-1)!.staves.push(staff);
    else parts.push({ ...(name && { name }), staves: [staff] });
  });
  const written = writeBars(bars);
  const notices = noticesAbout(bars, written);
  return { version: SCORE_VERSION, bars: written, parts, ...(notices.length > 0 && { notices }) };
}

function expandMultiRest(bar: TimedBar): TimedBar[] {
  const { count } = bar.reading;
  return Array.from({ length: count }, (_, index) => ({
    ...bar,
    reading: { ...bar.reading, ...(index > 0 && NO_OPENING), ...(index < count - 1 && NO_CLOSING) },
  }));
}

function writeStaff(line: readonly StaffBar[], clefs: readonly ClefAt[], keys: readonly number[]): Staff {
  const notesOf = spellPitches(line, clefs, keys);
  const clefsByOnset = line.map(({ bar, staff }, index) => {
    const timed = bar.rhythm.timed.filter(({ figure }) => figure.staff === staff);
    const start = timed[0]?.figure.x ?? (bar.reading.left + bar.reading.right) / 2;
    return [
      { onset: 0, clef: clefs[index]!(start) },
      ...timed.map(({ onset, figure }) => ({ onset, clef: clefs[index]!(figure.x) })),
    ];
  });

  const first = clefsByOnset[0]![0]!.clef;
  let current: Clef = first;
  const measures = line.map((staffBar, index) => {
    const measure: Measure = { voices: writeVoices(staffBar, notesOf) };
    if (index > 0 && keys[index] !== keys[index - 1]) measure.key = { fifths: keys[index]! };
    for (const { onset, clef } of clefsByOnset[index]!) {
      if (sameClef(clef, current)) continue;
      current = clef;
      if (onset === 0) measure.clef = clef;
      else measure.clefChanges = [...(measure.clefChanges ?? []), { at: toFraction(onset), clef }];
    }
    return measure;
  });
  return { clef: first, key: { fifths: keys[0]! }, measures };
}
