import { resolveScore, type Score, type TimelineNote, toTimeline } from '../../score';
import { INTERVALS, intervalBetween, type Pitch } from '../../theory';

/** Two notes that follow one another in a piece. */
export interface Leap {
  /** The interval's id. */
  item: string;
  from: Pitch;
  to: Pitch;
  /** The number of the bar that holds the second note. */
  bar: number;
}

/** After a longer rest a singer finds the next note afresh, not from the last one. */
const LONGEST_REST_SECONDS = 2.5;

/** The steps and leaps of a line, as performed. Of a chord it takes the top note. Repeated notes are left out. */
export function findLeaps(score: Score, lineId: string): Leap[] {
  const { bars } = resolveScore(score);
  const notes = toTimeline(score)
    .notes.filter(({ lines, grace }) => lines.includes(lineId) && !grace)
    .filter((note, index, all) => all[index + 1]?.startSeconds !== note.startSeconds);

  return notes.slice(1).flatMap((second, index) => {
    const first = notes[index] as TimelineNote;
    const [from, to] = [pitchOf(score, first), pitchOf(score, second)];
    if (!from || !to || second.startSeconds - first.startSeconds - first.durationSeconds > LONGEST_REST_SECONDS)
      return [];
    const { steps, semitones } = intervalBetween(from, to);
    const named = INTERVALS[Math.abs(semitones)];
    // An augmented second sounds as a minor third, but calling it one would teach the wrong name.
    const isSpelledSo = named?.steps === Math.abs(steps) || (named?.id === 'TT' && Math.abs(steps) === 4);
    if (!named || semitones === 0 || !isSpelledSo) return [];
    return { item: named.id, from, to, bar: bars[second.bar]?.number ?? second.bar + 1 };
  });
}

function pitchOf({ parts }: Score, { part, staff, bar, voice, event, note }: TimelineNote): Pitch | undefined {
  const found = parts[part]?.staves[staff]?.measures[bar]?.voices[voice]?.events[event];
  return found?.kind === 'note' ? found.notes[note]?.pitch : undefined;
}

export function itemsIn(leaps: readonly Leap[]): string[] {
  return [...new Set(leaps.map(({ item }) => item))];
}
