import {
  type Clef,
  diatonicIndex,
  keyAlter,
  type Pitch,
  pitchAtPosition,
  samePitch,
  staffPosition,
} from '../../theory';
import { compare } from '../fraction';
import type { NoteEvent, Score, ScoreEvent } from '../model';
import { clefAt, type PlacedEvent, type ResolvedMeasure } from '../resolve';
import { changeStaff } from './change';
import { notesOf, tiePartner } from './pitch';
import { measuresOf, type StaffAddress } from './spot';

/**
 * `after` is `before` with other clefs or keys on these staves. This reads their notes again as a musician would from
 * the page: every head keeps its line or space, and every accidental its sign, so the sound changes.
 */
export function reread(before: Score, after: Score, staves: StaffAddress[]): Score {
  return staves.reduce((score, address) => {
    const read = new Map<PlacedEvent, NoteEvent>();
    const [oldMeasures, newMeasures] = [measuresOf(before, address), measuresOf(after, address)];
    return changeStaff(score, address, (staff) => ({
      ...staff,
      measures: staff.measures.map((measure, bar) => {
        const [was, is] = [oldMeasures[bar], newMeasures[bar]];
        const changed = was && is ? rereadMeasure(was, is, read) : new Map<ScoreEvent, ScoreEvent>();
        if (changed.size === 0) return measure;
        const voices = measure.voices.map(({ events }) => ({ events: events.map((one) => changed.get(one) ?? one) }));
        return { ...measure, voices };
      }),
    }));
  }, after);
}

/** Returns the events that sound different now. `read` gathers all, for the ties into later measures. */
function rereadMeasure(
  was: ResolvedMeasure,
  is: ResolvedMeasure,
  read: Map<PlacedEvent, NoteEvent>,
): Map<ScoreEvent, ScoreEvent> {
  const changed = new Map<ScoreEvent, ScoreEvent>();
  // The accidentals in force, by letter, under the old reading and the new.
  const [oldSigns, newSigns] = [new Map<number, number>(), new Map<number, number>()];
  for (const placed of was.voices.flat().sort((a, b) => compare(a.onset, b.onset))) {
    const { event, onset } = placed;
    if (event.kind !== 'note') continue;
    const clefs = [clefAt(was, onset), clefAt(is, onset)] as const;
    const readPitch = (pitch: Pitch): Pitch => {
      const moved = underClef(pitch, ...clefs);
      if (pitch.alter !== (oldSigns.get(diatonicIndex(pitch)) ?? keyAlter(was.key.fifths, pitch.step))) {
        oldSigns.set(diatonicIndex(pitch), pitch.alter);
        newSigns.set(diatonicIndex(moved), pitch.alter);
      }
      return { ...moved, alter: newSigns.get(diatonicIndex(moved)) ?? keyAlter(is.key.fifths, moved.step) };
    };
    const graces = event.graces?.map((grace) => ({ ...grace, pitches: grace.pitches.map(readPitch) }));
    const notes = notesOf(placed).map((note, index) => {
      const from = tiePartner({ placed, index, pitch: note.pitch }, 'tiedFrom');
      const held = from && read.get(from.placed)?.notes[from.index]?.pitch;
      const isHeld = held && diatonicIndex(held) === diatonicIndex(underClef(note.pitch, ...clefs));
      return { ...note, pitch: isHeld ? held : readPitch(note.pitch) };
    });
    const reading = { ...event, notes, ...(graces && { graces }) };
    read.set(placed, reading);
    const [oldPitches, newPitches] = [pitchesOf(event), pitchesOf(reading)];
    if (oldPitches.some((pitch, i) => !samePitch(pitch, newPitches[i] as Pitch))) changed.set(event, reading);
  }
  return changed;
}

function underClef(pitch: Pitch, from: Clef, to: Clef): Pitch {
  const moved = pitchAtPosition(to, staffPosition(from, pitch));
  return { ...moved, octave: Math.max(0, Math.min(9, moved.octave)) };
}

function pitchesOf({ notes, graces = [] }: NoteEvent): Pitch[] {
  return [...notes.map(({ pitch }) => pitch), ...graces.flatMap(({ pitches }) => pitches)];
}
