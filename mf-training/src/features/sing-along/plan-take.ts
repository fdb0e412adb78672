import { type BarRange, playedSpan, type Timeline, type TimelineNote } from '@stavelight/shared/score';
import type { MidiRange } from '@stavelight/shared/theory';
import { median, nearestOctave } from '../../common/singing/voice-centre';
import type { Target } from './judge-take';

export interface TakeChoice {
  lineId: string;
  bars: BarRange;
  speed: number;
  /** Through headphones the microphone cannot hear the app, so the singer's own notes may sound. */
  hasHeadphones: boolean;
  hearsOwnPart: boolean;
  /** Where the singer's voice lies, if that is known. */
  voice?: MidiRange;
}

export interface ScoreTarget extends Target {
  note: TimelineNote;
}

export interface TakePlan {
  /** Where the take starts, in the timeline's seconds. */
  from: number;
  speed: number;
  seconds: number;
  targets: ScoreTarget[];
  /** The octave that suits the singer: -1 for a bass who has chosen the tune. */
  octave: number;
  /** What the app plays. */
  backing: Timeline;
  isOwnSound?: (midi: number, time: number) => boolean;
}

const EPSILON = 1e-6;
/** The samples are in tune, so only a reading this near to a sounding note can be that note. */
const OWN_SOUND_SEMITONES = 0.3;

export function planTake(timeline: Timeline, choice: TakeChoice): TakePlan {
  const { lineId, speed, hasHeadphones, hearsOwnPart, voice } = choice;
  const span = playedSpan(timeline, choice.bars) ?? { from: 0, to: 0 };
  const from = timeline.bars[span.from]?.startSeconds ?? 0;
  const to = timeline.bars[span.to]?.startSeconds ?? timeline.durationSeconds;
  const inTake = (note: TimelineNote): ScoreTarget => ({
    note,
    midi: note.midi,
    start: (Math.max(from, note.startSeconds) - from) / speed,
    end: (Math.min(to, note.startSeconds + note.durationSeconds) - from) / speed,
  });
  const isHeard = ({ start, end }: Target): boolean => end - start > EPSILON;

  const own = timeline.notes.filter(({ lines, grace }) => lines.includes(lineId) && !grace);
  const targets = topLine(own.map(inTake).filter(isHeard));
  const octave =
    voice && own.length > 0 ? nearestOctave((voice.low + voice.high) / 2, median(own.map(({ midi }) => midi))) : 0;
  const plan = { from, speed, seconds: (to - from) / speed, targets, octave };
  const others = timeline.notes.filter(({ lines }) => lines.some((id) => id !== lineId));
  if (hasHeadphones) return { ...plan, backing: hearsOwnPart ? timeline : { ...timeline, notes: others } };

  // Through speakers, a part in unison with the singer would be marked in their place.
  const isSung = overlapsAny(targets.flatMap((target) => [target, { ...target, midi: target.midi + 12 * octave }]));
  const notes = others.filter((note) => !isSung(inTake(note)));
  const isSounding = overlapsAny(notes.map(inTake).filter(isHeard));
  return {
    ...plan,
    backing: { ...timeline, notes },
    isOwnSound: (midi, time) =>
      Math.abs(midi - Math.round(midi)) < OWN_SOUND_SEMITONES &&
      isSounding({ midi: Math.round(midi), start: time, end: time }),
  };
}

/** One note at a time: the highest of a chord, and no longer than until the next. */
function topLine(notes: ScoreTarget[]): ScoreTarget[] {
  const tops = notes
    .toSorted((a, b) => a.start - b.start || b.midi - a.midi)
    .filter((note, index, sorted) => note.start - (sorted[index - 1]?.start ?? -1) > EPSILON);
  return tops.map((note, index) => ({ ...note, end: Math.min(note.end, tops[index + 1]?.start ?? note.end) }));
}

function overlapsAny(notes: Target[]): (note: Target) => boolean {
  const byPitch = new Map<number, Target[]>();
  for (const note of notes) {
    if (!byPitch.has(note.midi)) byPitch.set(note.midi, []);
    byPitch.get(note.midi)?.push(note);
  }
  return ({ midi, start, end }) =>
    byPitch.get(midi)?.some((other) => other.start < end - EPSILON && start < other.end - EPSILON) ?? false;
}
