import type { Note } from '@stavelight/shared/score';
import { diatonicIndex, keyAlter, pitchAtPosition } from '@stavelight/shared/theory';
import type { Figure, Head } from '../read-page/reading';
import type { ClefAt, StaffBar } from './follow-clefs';

/** The network's chances that a tie needs, summed over both ends. Low, since equal pitches already say much. */
const TIE_EVIDENCE = { withArc: 0.01, withoutArc: 0.25 };

interface Sounded {
  head: Head;
  note: Note;
  /** Ticks from the start of the piece. */
  end: number;
}

/** The notes of every figure on one staff, with key, accidentals and ties applied. */
export function spellPitches(
  line: readonly StaffBar[],
  clefs: readonly ClefAt[],
  keys: readonly number[],
): Map<Figure, Note[]> {
  const notesOf = new Map<Figure, Note[]>();
  let sounded: Sounded[] = [];
  let barStart = 0;
  line.forEach(({ bar, staff }, index) => {
    const timedOf = new Map(bar.rhythm.timed.map((timed) => [timed.figure, timed]));
    const figures = bar.reading.figures.filter(
      (figure) => figure.staff === staff && (timedOf.has(figure) || figure.isSmall),
    );
    /** An accidental holds for its line or space until the bar ends. */
    const altered = new Map<number, number>();
    sounded = sounded.filter(({ end }) => end >= barStart);

    for (const figure of figures) {
      const timed = timedOf.get(figure);
      const onset = timed && barStart + timed.onset;
      const notes = figure.heads.map((head) => {
        const natural = pitchAtPosition(clefs[index]!(head.x), head.position + 7 * (figure.ottava ?? 0));
        const place = diatonicIndex(natural);
        if (head.alter !== undefined) altered.set(place, head.alter);
        const note: Note = { pitch: { ...natural, alter: altered.get(place) ?? keyAlter(keys[index]!, natural.step) } };

        // An arc between different pitches is a slur. A tie carries its accidental over the bar line.
        const from = sounded.find(
          (other) => other.end === onset && diatonicIndex(other.note.pitch) === place && isTied(other.head, head),
        );
        if (from && (head.alter ?? from.note.pitch.alter) === from.note.pitch.alter) {
          from.note.tie = true;
          note.pitch.alter = from.note.pitch.alter;
        }
        if (timed) sounded.push({ head, note, end: barStart + timed.onset + timed.ticks });
        return note;
      });
      notesOf.set(figure, notes);
    }
    barStart += bar.rhythm.ticks;
  });
  return notesOf;
}

function isTied({ tieOut, hasArc }: Head, { tieIn }: Head): boolean {
  return tieOut + tieIn > TIE_EVIDENCE[hasArc ? 'withArc' : 'withoutArc'];
}
