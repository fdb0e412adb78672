import { toMidi } from '../theory';
import { secondsAt } from './bar-pace';
import { add, equals, type Fraction, toNumber, ZERO } from './fraction';
import { type StaffLines, topNote } from './lines';
import type { Dynamic, NoteEvent } from './model';
import type { PlacedEvent, ResolvedStaff } from './resolve';
import type { TimelineBar, TimelineNote } from './timeline';

const VELOCITIES: Record<Dynamic, number> = {
  ppp: 28,
  pp: 40,
  p: 54,
  mp: 68,
  mf: 80,
  f: 96,
  ff: 110,
  fff: 122,
  sfz: 116,
};
const ACCENT_VELOCITY = 16;
const STACCATO_SHARE = 0.5;
/** Grace notes fall on the beat. Each is this long, and together they take at most half their note. */
const GRACE_SECONDS = 0.07;

/** The notes that the staves of one part sound over the played bars. */
export function playPart(staves: StaffLines[], bars: TimelineBar[]): TimelineNote[] {
  const velocities = findVelocities(staves.map(({ staff }) => staff));
  return staves.flatMap((staff) => playStaff(staff, bars, velocities));
}

/** A dynamic holds for its whole part, both hands of a piano, until the next; sfz is for one event. */
function findVelocities(staves: ResolvedStaff[]): Map<PlacedEvent, number> {
  const velocities = new Map<PlacedEvent, number>();
  let level = VELOCITIES.mf;
  staves[0]?.measures.forEach((_, bar) => {
    const events = staves.flatMap(({ measures }) => measures[bar]?.voices.flat() ?? []);
    const markedFirst = ({ event }: PlacedEvent): number => (event.dynamic ? 0 : 1);
    events.sort((a, b) => toNumber(a.onset) - toNumber(b.onset) || markedFirst(a) - markedFirst(b));
    for (const placed of events) {
      const { dynamic } = placed.event;
      if (dynamic && dynamic !== 'sfz') level = VELOCITIES[dynamic];
      velocities.set(placed, dynamic ? VELOCITIES[dynamic] : level);
    }
  });
  return velocities;
}

function playStaff(
  { staff: { measures }, linesOf }: StaffLines,
  bars: TimelineBar[],
  velocities: Map<PlacedEvent, number>,
): TimelineNote[] {
  const notes: TimelineNote[] = [];
  let held: { note: TimelineNote; played: number; until: Fraction }[] = [];
  bars.forEach(({ bar, startSeconds: barStart, pace, length }, played) => {
    held = held.filter((tie) => tie.played >= played);
    const events = (measures[bar]?.voices.flat() ?? []).sort((a, b) => toNumber(a.onset) - toNumber(b.onset));
    for (const placed of events) {
      const { event, onset, duration } = placed;
      if (event.kind !== 'note') continue;
      const velocity = velocityOf(event, velocities.get(placed) ?? VELOCITIES.mf);
      const strike = (midi: number, note: number, startSeconds: number, durationSeconds: number): TimelineNote => ({
        midi,
        startSeconds,
        durationSeconds,
        velocity,
        note,
        lines: linesOf(placed, note),
        ...placed.address,
      });
      const until = add(onset, duration);
      const start = barStart + secondsAt(pace, toNumber(onset));
      const seconds = barStart + secondsAt(pace, toNumber(until)) - start;
      const graces = event.graces ?? [];
      const graceSeconds = Math.min(GRACE_SECONDS, seconds / 2 / Math.max(1, graces.length));
      graces.forEach(({ pitches }, index) => {
        const [top, at] = [topNote(event), start + index * graceSeconds];
        for (const pitch of pitches) notes.push({ ...strike(toMidi(pitch), top, at, graceSeconds), grace: true });
      });

      const startSeconds = start + graces.length * graceSeconds;
      event.notes.forEach(({ pitch }, index) => {
        const midi = toMidi(pitch);
        // After a repeat or jump the note that follows a tie need not be the one printed next to it.
        const from = placed.tiedFrom.get(index);
        const mayJoin = from !== undefined || (onset.n === 0 && bars[played - 1]?.bar !== bar - 1);
        const tie = held.findIndex(
          (one) => mayJoin && one.note.midi === midi && one.played === played && equals(one.until, onset),
        );
        const note = (tie >= 0 && held.splice(tie, 1)[0]?.note) || strike(midi, index, startSeconds, 0);
        if (tie < 0) notes.push(note);
        const isShort = event.articulations?.includes('staccato') && !placed.tiedTo.has(index);
        const end = startSeconds + (start + seconds - startSeconds) * (isShort ? STACCATO_SHARE : 1);
        note.durationSeconds = end - note.startSeconds;
        if (!placed.tiedTo.has(index)) return;
        held.push(equals(until, length) ? { note, played: played + 1, until: ZERO } : { note, played, until });
      });
    }
  });
  return notes;
}

function velocityOf({ articulations = [] }: NoteEvent, level: number): number {
  const accented = articulations.includes('accent') || articulations.includes('marcato');
  return Math.min(127, level + (accented ? ACCENT_VELOCITY : 0));
}
