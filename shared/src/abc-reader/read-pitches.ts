import type { Grace, Note } from '../score';
import { type Clef, diatonicIndex, fromDiatonicIndex, type Pitch } from '../theory';
import type { EventDraft } from './read-event';
import { AbcError, type AbcSource } from './source';
import type { TunePitch } from './tune';
import { ALTERS, toLength } from './values';

const MIDDLE_C = 28;
const HIGHEST_OCTAVE = 9;

/** Gives the notes of one voice their sounding pitches, in order. */
export class PitchReader {
  private readonly source: AbcSource;
  private readonly accidentals = new Map<number, number>();
  private tiedOver: Note[] = [];

  constructor(source: AbcSource) {
    this.source = source;
  }

  startBar(): void {
    this.accidentals.clear();
  }

  read(draft: EventDraft, clef: Clef): void {
    const { event, element } = draft;
    const tiedOver = this.tiedOver;
    this.tiedOver = [];
    if (event.kind !== 'note') return;
    if (element.gracenotes) event.graces = this.readGraces(draft, clef);
    event.notes = (element.pitches ?? []).map((written) => ({
      pitch: this.readPitch(written, draft, clef, tiedOver),
      ...(written.startTie && { tie: true }),
    }));
    this.tiedOver = event.notes.filter(({ tie }) => tie);
  }

  private readGraces(draft: EventDraft, clef: Clef): Grace[] {
    const { element, remarks } = draft;
    const sizes =
      remarks
        .find((text) => text.startsWith('grace-chords '))
        ?.split(' ')
        .slice(1)
        .map(Number) ?? [];
    const graces: Grace[] = [];
    for (const written of element.gracenotes ?? []) {
      const pitch = this.readPitch(written, draft, clef, []);
      const open = graces.at(-1);
      if (open && open.pitches.length < (sizes[graces.length - 1] ?? 1)) {
        open.pitches.push(pitch);
      } else {
        const value = toLength(written.duration, element.startChar);
        graces.push({ pitches: [pitch], value, ...(element.gracenotes?.[0]?.acciaccatura && { slash: true }) });
      }
    }
    return graces;
  }

  /** An accidental lasts to the bar line on its own line or space, and beyond it only through a tie. */
  private readPitch(
    { pitch, accidental }: TunePitch,
    { element, alters, shift }: EventDraft,
    clef: Clef,
    tiedOver: Note[],
  ): Pitch {
    const index = MIDDLE_C + pitch + shift + 7 * (clef.octave ?? 0);
    const natural = fromDiatonicIndex(index);
    if (!(natural.octave >= 0 && natural.octave <= HIGHEST_OCTAVE)) {
      throw new AbcError(element.startChar, 'This note is too high or too low to be written.');
    }
    if (accidental) {
      if (!ALTERS.has(accidental)) this.source.notKept(element.startChar, 'A quarter tone');
      this.accidentals.set(index, ALTERS.get(accidental) ?? 0);
    }
    const held = accidental ? undefined : tiedOver.find((note) => diatonicIndex(note.pitch) === index);
    return { ...natural, alter: held?.pitch.alter ?? this.accidentals.get(index) ?? alters.get(natural.step) ?? 0 };
  }
}
