import {
  add,
  type Lyric,
  type Measure,
  type NoteEvent,
  type Score,
  type ScoreEvent,
  type Staff,
  toNumber,
  ZERO,
} from '../score';
import { parseChordSymbol } from '../score/chord-symbol';
import { germanNoteName, noteLabel, toMidi } from '../theory';
import type { Display } from './display';

/** Unseen, it tells a tone name from a word once both are drawn. */
export const TONE_NAME_MARK = '\u2060';
const MOST_ROWS = 5;

/** The notes that start together on a staff, upper voice first. */
type Moment = { event: NoteEvent; voice: number }[];

/** For drawing only: the notes' names go in as verses above the real ones, and German chord symbols are respelled. */
export function withNames(score: Score, { toneNames, german = false, language }: Display): Score {
  if (!toneNames && !german) return score;
  const nameStaff = (staff: Staff): Staff => {
    const moments = toneNames ? staff.measures.map(findMoments) : [];
    const textOf = stackTexts(moments.flat(), german || language === 'de');
    const measures = staff.measures.map((measure, bar) => {
      const change = (source: ScoreEvent, voice: number): ScoreEvent => {
        const event =
          german && source.chordSymbol ? { ...source, chordSymbol: germanChordSymbol(source.chordSymbol) } : source;
        if (!toneNames || event.kind !== 'note') return event;
        const moment = moments[bar]?.find(([top]) => top?.event === source && top.voice === voice);
        return { ...event, lyrics: moment ? textOf(moment) : [] };
      };
      return {
        ...measure,
        voices: measure.voices.map(({ events }, voice) => ({ events: events.map((event) => change(event, voice)) })),
      };
    });
    return { ...staff, measures };
  };
  return { ...score, parts: score.parts.map((part) => ({ ...part, staves: part.staves.map(nameStaff) })) };
}

function findMoments({ voices }: Measure): Moment[] {
  const moments = new Map<number, Moment>();
  voices.forEach(({ events }, voice) => {
    let onset = ZERO;
    for (const event of events) {
      if (event.kind === 'note')
        moments.set(toNumber(onset), [...(moments.get(toNumber(onset)) ?? []), { event, voice }]);
      onset = add(onset, event.duration);
    }
  });
  return [...moments.values()];
}

/**
 * abcjs would print the texts of two voices over each other, so all of a moment's go on its top note. Words move
 * down by the same number of rows all along the staff, so that each verse stays on one line.
 */
function stackTexts(moments: Moment[], german: boolean): (moment: Moment) => Lyric[] {
  const namesOf = (moment: Moment): Lyric[] => {
    const pitches = moment.flatMap(({ event }) =>
      event.notes.map(({ pitch }) => pitch).sort((a, b) => toMidi(b) - toMidi(a)),
    );
    const firstRow = 1 + Math.min(1, moment[0]?.voice ?? 0);
    return pitches
      .map((pitch, index) => ({
        verse: firstRow + index,
        text: TONE_NAME_MARK + (german ? germanNoteName : noteLabel)(pitch),
      }))
      .filter(({ verse }) => verse <= MOST_ROWS);
  };
  const lastVerse = (lyrics: Lyric[]): number => lyrics.reduce((last, { verse }) => Math.max(last, verse), 0);
  const verses = lastVerse(moments.flat().flatMap(({ event }) => event.lyrics ?? []));
  const rows = verses > 0 ? lastVerse(moments.flatMap(namesOf)) : 0;
  const hasTwoTexts = moments.some((moment) => moment.filter(({ event }) => event.lyrics?.length).length > 1);
  // Names are set smaller than words, so an empty row has to be marked as theirs too, or what follows would slip.
  const padded = (names: Lyric[]): Lyric[] =>
    Array.from(
      { length: Math.max(rows, lastVerse(names)) },
      (_, row) => names.find(({ verse }) => verse === row + 1) ?? { verse: row + 1, text: TONE_NAME_MARK },
    );
  return (moment) => [
    ...padded(namesOf(moment)),
    ...moment.flatMap(({ event, voice }) =>
      (event.lyrics ?? []).map((lyric) => ({
        ...lyric,
        verse: lyric.verse + rows + (hasTwoTexts ? voice * verses : 0),
      })),
    ),
  ];
}

function germanChordSymbol(text: string): string {
  const chord = parseChordSymbol(text);
  if (!chord) return text;
  // "Es" and "sus4" would run together.
  const gap = chord.suffix.startsWith('s') && chord.root.alter !== 0 ? ' ' : '';
  return `${germanNoteName(chord.root)}${gap}${chord.suffix}${chord.bass ? `/${germanNoteName(chord.bass)}` : ''}`;
}
