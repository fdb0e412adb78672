import { BASS_CLEF, parsePitch, TREBLE_CLEF } from '../../theory';
import { noteLength } from '../duration';
import { type Bar, type NoteEvent, type RestEvent, SCORE_VERSION, type Score, type ScoreEvent } from '../model';

export const TRIPLET = { actual: 3, normal: 2 };

/** `note('C4 E4-', 2)` is a half-note chord whose E is tied. */
export function note(pitches: string, denominator = 4, extra: Partial<NoteEvent> & { dots?: number } = {}): NoteEvent {
  const { dots, ...rest } = extra;
  const notes = pitches
    .split(' ')
    .map((name) => ({ pitch: parsePitch(name.replace(/-$/, '')), ...(name.endsWith('-') && { tie: true }) }));
  return { kind: 'note', duration: noteLength(denominator, dots, rest.tuplet), notes, ...rest };
}

export function rest(denominator = 4, extra: Partial<RestEvent> = {}): RestEvent {
  return { kind: 'rest', duration: noteLength(denominator), ...extra };
}

/** One part in 4/4 and C major, with one voice on a treble staff and, if given, one on a bass staff. */
export function buildScore(upper: ScoreEvent[][], bars: Partial<Bar>[] = [], lower?: ScoreEvent[][]): Score {
  return {
    version: SCORE_VERSION,
    bars: upper.map((_, i) => ({ id: `b${i + 1}`, ...(i === 0 && { metre: { beats: 4, beatType: 4 } }), ...bars[i] })),
    parts: [
      {
        staves: (lower ? [upper, lower] : [upper]).map((measures, index) => ({
          clef: index === 0 ? TREBLE_CLEF : BASS_CLEF,
          key: { fifths: 0 },
          measures: measures.map((events) => ({ voices: [{ events }] })),
        })),
      },
    ],
  };
}
