import { diatonicIndex, keyAlter, type Pitch, samePitch } from '../../theory';
import { compare } from '../fraction';
import type { PlacedEvent, ResolvedMeasure } from '../resolve';

/** Tells whether a note of an event prints an accidental. Graces are counted through, pitch by pitch. */
export interface Accidentals {
  onNote(placed: PlacedEvent, index: number): boolean;
  onGrace(placed: PlacedEvent, index: number): boolean;
}

/**
 * An accidental is printed if a reader of the whole staff needs it, or a reader of one voice does.
 * `opensLine` restates those of notes tied over from the line before.
 */
export function findAccidentals(measure: ResolvedMeasure, opensLine = false): Accidentals {
  const printed = new Map<PlacedEvent, Set<string>>();
  const wholeStaff = measure.voices.flat().sort((a, b) => compare(a.onset, b.onset));
  for (const events of measure.voices.length > 1 ? [wholeStaff, ...measure.voices] : [wholeStaff]) {
    const memory = new AccidentalMemory(measure.key.fifths);
    for (const placed of events) {
      if (placed.event.kind !== 'note') continue;
      const marks = printed.get(placed) ?? new Set();
      printed.set(placed, marks);
      const { graces = [], notes } = placed.event;
      graces
        .flatMap((grace) => grace.pitches)
        .forEach((pitch, index) => {
          if (memory.needs(pitch)) marks.add(`grace ${index}`);
        });
      notes.forEach(({ pitch }, index) => {
        if (isHeldOver(placed, index, pitch, opensLine)) memory.holdOver(pitch);
        else if (memory.needs(pitch)) marks.add(`note ${index}`);
      });
    }
  }
  return {
    onNote: (placed, index) => printed.get(placed)?.has(`note ${index}`) ?? false,
    onGrace: (placed, index) => printed.get(placed)?.has(`grace ${index}`) ?? false,
  };
}

function isHeldOver(placed: PlacedEvent, index: number, pitch: Pitch, opensLine: boolean): boolean {
  const from = placed.tiedFrom.get(index);
  if (from?.event.kind !== 'note' || from.address.voice !== placed.address.voice) return false;
  if (opensLine && from.address.bar !== placed.address.bar) return false;
  return from.event.notes.some((note) => note.tie && samePitch(note.pitch, pitch));
}

class AccidentalMemory {
  /** NaN after a tied-over accidental, which readers take either way. */
  private readonly byPosition = new Map<number, number>();
  private readonly byLetter = new Map<string, number>();
  private readonly fifths: number;

  constructor(fifths: number) {
    this.fifths = fifths;
  }

  /** Also true for a courtesy accidental after the same letter was altered in another octave. */
  needs(pitch: Pitch): boolean {
    const inKey = keyAlter(this.fifths, pitch.step);
    const here = this.byPosition.get(diatonicIndex(pitch)) ?? inKey;
    const anyOctave = this.byLetter.get(pitch.step) ?? inKey;
    this.byPosition.set(diatonicIndex(pitch), pitch.alter);
    this.byLetter.set(pitch.step, pitch.alter);
    return here !== pitch.alter || anyOctave !== pitch.alter;
  }

  holdOver(pitch: Pitch): void {
    const here = this.byPosition.get(diatonicIndex(pitch)) ?? keyAlter(this.fifths, pitch.step);
    if (here !== pitch.alter) this.byPosition.set(diatonicIndex(pitch), Number.NaN);
  }
}
