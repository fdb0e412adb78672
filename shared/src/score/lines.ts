import { toMidi } from '../theory';
import { toNumber } from './fraction';
import { type ChoirRole, guessRoles } from './line-roles';
import type { NoteEvent, Score } from './model';
import { type EventAddress, type PlacedEvent, type ResolvedScore, type ResolvedStaff, resolveScore } from './resolve';

/** What one singer or hand follows: a whole staff, or one of the voices that share it. */
export interface Line {
  id: string;
  part: number;
  staff: number;
  /** Counted from the top of the staff. Where voices are printed as chords, it is not an index into a measure. */
  voice: number;
  /** How many lines share the staff. */
  voices: number;
  /** One of several voices in a keyboard player's hand, which nobody plays alone. */
  isIncidental: boolean;
  role?: ChoirRole;
}

export interface StaffLines {
  staff: ResolvedStaff;
  lines: Line[];
  /** The lines that have one note of a chord. */
  linesOf: (placed: PlacedEvent, note: number) => readonly string[];
}

/** Shares of the time in which a staff has notes. Without words, a few thirds do not make a second voice. */
const TWO_NOTES_FROM = 0.3;
const SUNG_TWO_NOTES_FROM = 0.05;
const FULL_CHORDS_UP_TO = 0.25;
const THIRD_VOICE_FROM = 0.2;
const TWO_PART_FROM = 0.5;

export function findLines(score: Score): Line[] {
  return splitStaves(resolveScore(score)).flatMap(({ lines }) => lines);
}

/** Every note head of a line or a staff, tied ones too. `note` is its index in the chord. */
export function printedNotesOf(score: Score, id: string): { address: EventAddress; note: number }[] {
  const own = splitStaves(resolveScore(score)).find(({ lines }) => lines.some((line) => idsOf(line).includes(id)));
  return (own?.staff.measures ?? [])
    .flatMap(({ voices }) => voices.flat())
    .flatMap((placed) =>
      (placed.event.kind === 'note' ? placed.event.notes : [])
        .map((_, note) => ({ address: placed.address, note }))
        .filter(({ note }) => id === staffId(placed.address) || own?.linesOf(placed, note).includes(id)),
    );
}

/** Stands for all the lines of a part, wherever a line's id may. */
export function partId(part: number): string {
  return `p${part}`;
}

export function staffId({ part, staff }: Pick<Line, 'part' | 'staff'>): string {
  return `${partId(part)}s${staff}`;
}

/** The ids that stand for a line: its own, its staff's and its part's. */
export function idsOf(line: Line): string[] {
  return [line.id, staffId(line), partId(line.part)];
}

export function splitStaves(resolved: ResolvedScore): StaffLines[] {
  const split = resolved.staves.map((staff) =>
    splitStaff(staff, resolved.score.parts[staff.part]?.staves.length === 1),
  );
  const lines = split.flatMap((staff) => staff.lines);
  const roles = guessRoles(resolved, lines);
  lines.forEach((line, index) => {
    if (roles[index]) Object.assign(line, { role: roles[index], isIncidental: false });
  });
  return split;
}

export function topNote({ notes }: NoteEvent): number {
  const midis = notes.map(({ pitch }) => toMidi(pitch));
  return midis.indexOf(Math.max(...midis));
}

/**
 * A hymn prints two voices as chords while they move together, with their own stems where they do not, and as
 * one note in unison. A pianist's single notes are no unison: they belong to the upper voice.
 */
function splitStaff(staff: ResolvedStaff, isWholePart: boolean): StaffLines {
  const alone = new Set<PlacedEvent>();
  const time = { all: 0, twoNotes: 0, fullChords: 0, twoVoices: 0 };
  const timeOfVoice = new Map<number, number>();
  let isSung = false;
  for (const placed of staff.measures.flatMap(({ voices }) => voices.flat())) {
    const { event, address, duration } = placed;
    if (event.kind !== 'note') continue;
    timeOfVoice.set(address.voice, (timeOfVoice.get(address.voice) ?? 0) + toNumber(duration));
    isSung ||= event.lyrics !== undefined;
    if (isAlone(placed, staff)) alone.add(placed);
    if (address.voice > 0) continue;
    time.all += toNumber(duration);
    if (!alone.has(placed)) time.twoVoices += toNumber(duration);
    else if (event.notes.length > 1) time[event.notes.length === 2 ? 'twoNotes' : 'fullChords'] += toNumber(duration);
  }

  const isChordal =
    time.twoNotes > (isSung ? SUNG_TWO_NOTES_FROM : TWO_NOTES_FROM) * time.all &&
    time.fullChords <= FULL_CHORDS_UP_TO * time.all;
  // A third voice of a few notes, misread or divided, goes with the second.
  const order = [...timeOfVoice.keys()]
    .sort((a, b) => a - b)
    .filter((voice, place) => place < 2 || (timeOfVoice.get(voice) ?? 0) > THIRD_VOICE_FROM * time.all);
  const voices = Math.max(order.length, isChordal ? 2 : 1);
  const sharesNotes = isChordal || isSung || isWholePart || time.twoVoices > TWO_PART_FROM * time.all;
  const hasUnisons = isSung || isWholePart || time.twoNotes + time.twoVoices > TWO_PART_FROM * time.all;
  const lines = Array.from({ length: voices }, (_, voice) => ({
    id: `${staffId(staff)}v${voice}`,
    part: staff.part,
    staff: staff.staff,
    voice,
    voices,
    isIncidental: voices > 1 && !isWholePart && !isSung,
  }));
  const single = lines.map(({ id }) => [id]);
  const both = lines.slice(0, 2).map(({ id }) => id);

  return {
    staff,
    lines,
    linesOf(placed, note) {
      const own = single[order.indexOf(placed.address.voice)] ?? single[1] ?? both;
      if (own !== single[0] || voices === 1 || !sharesNotes || !alone.has(placed)) return own;
      const event = placed.event as NoteEvent;
      if (event.notes.length === 1) return hasUnisons ? both : own;
      return note === topNote(event) ? own : (single[1] ?? own);
    },
  };
}

/** No other voice of the staff has a note or rest printed while this one lasts. */
function isAlone({ address, onset, duration }: PlacedEvent, { measures }: ResolvedStaff): boolean {
  const voices = measures[address.bar]?.voices ?? [];
  if (voices.length === 1) return true;
  const [from, to] = [toNumber(onset) + 1e-9, toNumber(onset) + toNumber(duration) - 1e-9];
  const overlaps = (other: PlacedEvent): boolean =>
    other.event.kind !== 'gap' && toNumber(other.onset) < to && toNumber(other.onset) + toNumber(other.duration) > from;
  return !voices.some((events, voice) => voice !== address.voice && events.some(overlaps));
}
