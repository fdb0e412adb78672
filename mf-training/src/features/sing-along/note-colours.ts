import { noteKey } from '@stavelight/shared/notation';
import type { ResolvedScore, Timeline, TimelineNote } from '@stavelight/shared/score';
import { type Pitch, toMidi } from '@stavelight/shared/theory';
import type { Mark } from './judge-take';
import type { MarkedNote } from './take';

export const MARK_COLOURS: Record<Mark, string> = {
  right: 'light-dark(#0f9d58, #6fd9a6)',
  sharp: 'light-dark(#c77700, #f5c866)',
  flat: 'light-dark(#2563d9, #8ab8ff)',
  missed: 'var(--color-error)',
};

/** A note that is sung twice, in a repeat, keeps its fault. */
export function noteColours(resolved: ResolvedScore, marked: MarkedNote[]): Map<string, string> {
  const colours = new Map<string, string>();
  for (const { note, mark } of marked) {
    for (const { key } of printedNotes(resolved, note)) {
      if (mark !== 'right' || !colours.has(key)) colours.set(key, MARK_COLOURS[mark]);
    }
  }
  return colours;
}

/** Greys the notes of the other lines, so that a singer finds their own at a glance. */
export function fadeOthers(resolved: ResolvedScore, { notes }: Timeline, lineId: string): Map<string, string> {
  const others = notes.filter(({ lines, grace }) => !grace && !lines.includes(lineId));
  return new Map(
    others.flatMap((note) => printedNotes(resolved, note).map(({ key }) => [key, 'var(--color-border-strong)'])),
  );
}

export function printedPitch(resolved: ResolvedScore, note: TimelineNote): Pitch | undefined {
  return printedNotes(resolved, note)[0]?.pitch;
}

/** The note, and those that are tied on to it. */
function printedNotes({ staves }: ResolvedScore, note: TimelineNote): { key: string; pitch?: Pitch }[] {
  const printed = [];
  const staff = staves.find((each) => each.part === note.part && each.staff === note.staff);
  let placed = staff?.measures[note.bar]?.voices[note.voice]?.[note.event];
  while (placed?.event.kind === 'note') {
    const index = placed.event.notes.findIndex(({ pitch }) => toMidi(pitch) === note.midi);
    printed.push({ key: noteKey(placed.address, index), pitch: placed.event.notes[index]?.pitch });
    placed = placed.tiedTo.get(index);
  }
  return printed;
}
