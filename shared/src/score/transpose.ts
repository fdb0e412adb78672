import { type Interval, type Key, transposeKey, transposePitch } from '../theory';
import { transposeChordSymbol } from './chord-symbol';
import type { Score, ScoreEvent, Staff } from './model';

/**
 * Moves notes, keys and chord symbols. Each new key takes the spelling with the fewest accidentals, unless it sounds
 * like the key that the `original` has in that place: so C♯ major comes back as C♯ major, and not as D♭ major.
 */
export function transpose(score: Score, semitones: number, original: Score = score): Score {
  if (!Number.isInteger(semitones)) throw new RangeError(`Cannot transpose by ${semitones} semitones.`);
  if (semitones === 0) return score;
  const parts = score.parts.map((part, p) => ({
    ...part,
    staves: part.staves.map((staff, s) => transposeStaff(staff, semitones, original.parts[p]?.staves[s])),
  }));
  return { ...score, parts };
}

/** Rewrites whatever stands in the twin of this key signature, such as D♭ major for C♯ major. It sounds the same. */
export function respell(score: Score, fifths: number): Score {
  const wanted = (key: Key): Key => (Math.abs(key.fifths - fifths) === 12 ? { ...key, fifths } : key);
  const respellStaff = (staff: Staff): Staff => {
    const measures = staff.measures.map((measure) => ({ ...measure, key: measure.key && wanted(measure.key) }));
    return transposeStaff(staff, 0, { ...staff, key: wanted(staff.key), measures });
  };
  return { ...score, parts: score.parts.map((part) => ({ ...part, staves: part.staves.map(respellStaff) })) };
}

function moveKey(from: Key, semitones: number, original: Key | undefined): { key: Key; interval: Interval } {
  const { key, interval } = transposeKey(from, semitones);
  if (!original || Math.abs(original.fifths - key.fifths) !== 12) return { key, interval };
  // Twelve fifths further up, the same sounds are written one letter lower.
  const steps = interval.steps - Math.sign(original.fifths - key.fifths);
  return { key: { ...key, fifths: original.fifths }, interval: { ...interval, steps } };
}

function transposeStaff(staff: Staff, semitones: number, original: Staff | undefined): Staff {
  const opening = moveKey(staff.key, semitones, original?.key);
  let moved = opening;
  const measures = staff.measures.map((measure, bar) => {
    if (measure.key) moved = moveKey(measure.key, semitones, original?.measures[bar]?.key);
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
