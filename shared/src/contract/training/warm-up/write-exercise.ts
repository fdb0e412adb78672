import { type Fraction, fraction, type Measure, type NoteEvent, SCORE_VERSION, type Score } from '../../../score';
import { type ChordId, type Clef, spellChord } from '../../../theory';
import { type Figure, figureMode, figureNotes } from './figures';
import type { Placed, Round } from './place-figure';
import { setInBars, type Variant } from './rhythms';

export interface Setting {
  clef: Clef;
  bpm: number;
  /** The value of the moving notes. */
  unit: Fraction;
  /** What a singer sings on. With one, each round opens with its chord and a breath. */
  syllable?: string;
}

export function writeExercise({ figure, rounds }: Placed, variant: Variant, setting: Setting): Score {
  const { clef, bpm, unit, syllable } = setting;
  const sections = rounds.map((round): Measure[] => {
    const bars = setInBars(figureNotes(figure, round.tonic), unit, variant);
    const measures = bars.map((events) => ({ voices: [{ events }] }));
    if (!syllable) return measures;
    const first = bars[0]?.[0] as NoteEvent;
    first.lyrics = [{ verse: 1, text: syllable }];
    return [chordAndBreath(round, chordOf(figure)), ...measures];
  });
  const bars = sections.flatMap((measures, section) =>
    measures.map((_, index) => ({
      id: `r${section + 1}b${index + 1}`,
      ...(section + index === 0 && { metre: { beats: 4, beatType: 4 }, tempo: { bpm } }),
      ...(index === measures.length - 1 &&
        ({ barline: section === sections.length - 1 ? 'final' : 'double' } as const)),
    })),
  );
  const { key } = rounds[0] as Round;
  return { version: SCORE_VERSION, bars, parts: [{ staves: [{ clef, key, measures: sections.flat() }] }] };
}

/** It must not put a note in the singer's ear that the figure contradicts, as a minor triad would before a dim7. */
function chordOf(figure: Figure): ChordId {
  if ('chord' in figure) return figure.chord;
  return figure.scale === 'whole-tone' ? 'aug' : figureMode(figure);
}

function chordAndBreath({ key, tonic }: Round, chord: ChordId): Measure {
  const notes = spellChord(tonic, chord).map((pitch) => ({ pitch }));
  const duration = fraction(1, 2);
  return {
    key,
    voices: [
      {
        events: [
          { kind: 'note', notes, duration },
          { kind: 'rest', duration },
        ],
      },
    ],
  };
}
