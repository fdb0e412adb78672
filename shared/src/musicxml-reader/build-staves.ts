import { compare, type Fraction, type Measure, type NoteEvent, type Staff, toNumber, writtenLength } from '../score';
import { BASS_CLEF, TREBLE_CLEF } from '../theory';
import { arrangeVoices, homeVoices } from './arrange-voices';
import type { MeasureReading, PartReading, StaffReading } from './part-reading';
import type { Loss } from './problems';

/** The staves of one part, each with a measure for every one of `barLengths`. */
export function buildStaves(part: PartReading, barLengths: Fraction[], losses: Set<Loss>): Staff[] {
  const homes = homeVoices(part.staves);
  const staves = part.staves.flatMap((reading, index): Staff[] => {
    if (reading.kind === 'percussion' || reading.kind === 'tablature') {
      losses.add(reading.kind);
      // Tablature beside a staff only repeats it.
      if (reading.kind === 'percussion' || part.staves.some(({ kind }) => kind === 'pitched')) return [];
    }
    markOctaveLines(reading);
    const measures = barLengths.map((length, bar) => toMeasure(reading.measures[bar], homes[index] ?? [], length));
    const { clef = index === 1 ? BASS_CLEF : TREBLE_CLEF, key = { fifths: 0 }, ...first } = measures[0] as Measure;
    return [{ clef, key, measures: measures.with(0, first) }];
  });
  joinSlurs(staves, part.slurs);
  keepFlags(staves);
  return staves;
}

function toMeasure(reading: MeasureReading | undefined, home: string[], length: Fraction): Measure {
  const { events = [], marks = [], octaveLines = [], ...signatures } = reading ?? {};
  if (events.length + marks.length === 0) {
    return { ...signatures, voices: [{ events: [{ kind: 'rest', duration: length, wholeBar: true }] }] };
  }
  return { ...signatures, voices: arrangeVoices({ events, marks, octaveLines }, home, length) };
}

function markOctaveLines({ measures }: StaffReading): void {
  let inForce = 0;
  for (const { events, octaveLines } of measures.filter((measure) => measure !== undefined)) {
    // Where one line stops as the next starts, the file may name them in either order.
    octaveLines.sort((a, b) => compare(a.at, b.at) || Math.abs(a.ottava) - Math.abs(b.ottava));
    for (const { at, event } of events) {
      const ottava = octaveLines.findLast((line) => compare(line.at, at) <= 0)?.ottava ?? inForce;
      if (ottava && event.kind === 'note') event.ottava = ottava;
    }
    inForce = octaveLines.at(-1)?.ottava ?? inForce;
  }
}

function notesByVoice(staves: Staff[]): { note: NoteEvent; voice: string }[] {
  return staves.flatMap(({ measures }, staff) =>
    measures.flatMap(({ voices }) =>
      voices.flatMap(({ events }, voice) =>
        events.flatMap((note) => (note.kind === 'note' ? { note, voice: `${staff} ${voice}` } : [])),
      ),
    ),
  );
}

/** The score can slur only within one voice of one staff. */
function joinSlurs(staves: Staff[], slurs: PartReading['slurs']): void {
  const voiceOf = new Map(notesByVoice(staves).map(({ note, voice }) => [note, voice]));
  for (const [from, to] of slurs) {
    if (voiceOf.get(from) !== voiceOf.get(to)) continue;
    from.slurStarts = (from.slurStarts ?? 0) + 1;
    to.slurEnds = (to.slurEnds ?? 0) + 1;
  }
}

/** In a part that states its beams, a note without one has a flag, as in older vocal music. */
function keepFlags(staves: Staff[]): void {
  const notes = notesByVoice(staves).map(({ note }) => note);
  if (!notes.some(({ beam }) => beam)) return;
  for (const note of notes) if (toNumber(writtenLength(note)) < 1 / 4) note.beam ??= 'none';
}
