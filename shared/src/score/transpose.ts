import { type Interval, transposeKey, transposePitch } from '../theory';
import { transposeChordSymbol } from './chord-symbol';
import type { Score, ScoreEvent, Staff } from './model';

/** Moves notes, keys and chord symbols. Each new key takes the spelling with the fewest accidentals. */
export function transpose(score: Score, semitones: number): Score {
  if (!Number.isInteger(semitones)) throw new RangeError(`Cannot transpose by ${semitones} semitones.`);
  if (semitones === 0) return score;
  const parts = score.parts.map((part) => ({
    ...part,
    staves: part.staves.map((staff) => transposeStaff(staff, semitones)),
  }));
  return { ...score, parts };
}

function transposeStaff(staff: Staff, semitones: number): Staff {
  const opening = transposeKey(staff.key, semitones);
  let moved = opening;
  const measures = staff.measures.map((measure) => {
    if (measure.key) moved = transposeKey(measure.key, semitones);
    const { key, interval } = moved;
    const voices = measure.voices.map((voice) => ({
      ...voice,
      events: voice.events.map((event) => transposeEvent(event, interval)),
    }));
    return { ...measure, ...(measure.key && { key }), voices };
  });
  return { ...staff, key: opening.key, measures };
}

function transposeEvent(source: ScoreEvent, interval: Interval): ScoreEvent {
  const event = { ...source };
  if (event.chordSymbol) event.chordSymbol = transposeChordSymbol(event.chordSymbol, interval);
  if (event.kind !== 'note') return event;
  event.notes = event.notes.map((note) => ({ ...note, pitch: transposePitch(note.pitch, interval) }));
  if (event.graces) {
    event.graces = event.graces.map((grace) => ({
      ...grace,
      pitches: grace.pitches.map((pitch) => transposePitch(pitch, interval)),
    }));
  }
  return event;
}
