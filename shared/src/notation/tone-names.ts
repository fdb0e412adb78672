import type { Lyric, Score, ScoreEvent, Staff } from '../score';
import { parseChordSymbol } from '../score/chord-symbol';
import { germanNoteName, noteLabel, toMidi } from '../theory';
import type { Display } from './display';

/** Unseen, it tells a tone name from a word once both are drawn. */
export const TONE_NAME_MARK = '\u2060';
const MOST_NAMES = 4;

/** For drawing only: the notes' names go in as verses above the real ones, and German chord symbols are respelled. */
export function withNames(score: Score, { toneNames, german }: Display): Score {
  if (!toneNames && !german) return score;
  const nameStaff = (staff: Staff): Staff => {
    const events = staff.measures.flatMap(({ voices }) => voices.flatMap((voice) => voice.events));
    const sung = events.flatMap((event) => (event.kind === 'note' && event.lyrics ? [event.notes.length] : []));
    const rows = Math.min(
      MOST_NAMES,
      sung.reduce((most, size) => Math.max(most, size), 1),
    );
    const change = (event: ScoreEvent): ScoreEvent => {
      const named = toneNames ? nameNotes(event, rows, german) : event;
      return german && event.chordSymbol ? { ...named, chordSymbol: germanChordSymbol(event.chordSymbol) } : named;
    };
    const measures = staff.measures.map((measure) => ({
      ...measure,
      voices: measure.voices.map((voice) => ({ events: voice.events.map(change) })),
    }));
    return { ...staff, measures };
  };
  return { ...score, parts: score.parts.map((part) => ({ ...part, staves: part.staves.map(nameStaff) })) };
}

/** Words move down by the same number of `rows` everywhere, so that each verse stays on one line. */
function nameNotes(event: ScoreEvent, rows: number, german: boolean | undefined): ScoreEvent {
  if (event.kind !== 'note') return event;
  const fromTop = event.notes.map(({ pitch }) => pitch).sort((a, b) => toMidi(b) - toMidi(a));
  const names = fromTop
    .slice(0, MOST_NAMES)
    .map(
      (pitch, index): Lyric => ({
        verse: index + 1,
        text: TONE_NAME_MARK + (german ? germanNoteName : noteLabel)(pitch),
      }),
    );
  const words = (event.lyrics ?? []).map((lyric) => ({ ...lyric, verse: lyric.verse + rows }));
  return { ...event, lyrics: [...names, ...words] };
}

function germanChordSymbol(text: string): string {
  const chord = parseChordSymbol(text);
  if (!chord) return text;
  // "Es" and "sus4" would run together.
  const gap = chord.suffix.startsWith('s') && chord.root.alter !== 0 ? ' ' : '';
  return `${germanNoteName(chord.root)}${gap}${chord.suffix}${chord.bass ? `/${germanNoteName(chord.bass)}` : ''}`;
}
