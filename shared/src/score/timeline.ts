import { toMidi } from '../theory';
import { type BarPace, paceBar, secondsAt } from './bar-pace';
import { add, equals, type Fraction, toNumber, ZERO } from './fraction';
import type { Dynamic, NoteEvent, Score, Tempo } from './model';
import { playOrder } from './play-order';
import {
  type PlacedEvent,
  QUARTER,
  type ResolvedBar,
  type ResolvedScore,
  type ResolvedStaff,
  resolveScore,
} from './resolve';

/** A performance of a score at its own tempo, with repeats and jumps unrolled and ties joined. */
export interface Timeline {
  /** Sorted by start. */
  notes: TimelineNote[];
  /** In playing order, so a repeated bar is listed again. */
  bars: TimelineBar[];
  durationSeconds: number;
  /** The first marking, or the default when the score has none. */
  tempo: Tempo;
}

export interface TimelineNote {
  midi: number;
  startSeconds: number;
  durationSeconds: number;
  /** 1 to 127, as in MIDI. */
  velocity: number;
  part: number;
  staff: number;
  voice: number;
}

export interface TimelineBar {
  /** Index into the score's bars. */
  bar: number;
  number: number;
  startSeconds: number;
  durationSeconds: number;
  length: Fraction;
  pace: BarPace;
}

export const DEFAULT_BPM = 120;
const VELOCITIES: Record<Dynamic, number> = {
  ppp: 28,
  pp: 40,
  p: 54,
  mp: 68,
  mf: 80,
  f: 96,
  ff: 110,
  fff: 122,
  sfz: 116,
};
const ACCENT_VELOCITY = 16;
const STACCATO_SHARE = 0.5;
/** Grace notes fall on the beat. Each is this long, and together they take at most half their note. */
const GRACE_SECONDS = 0.07;

export function toTimeline(score: Score): Timeline {
  const resolved = resolveScore(score);
  const opening = resolved.bars.find(({ newTempo }) => newTempo);
  // A marking on the first full bar also governs the upbeat before it.
  const tempo = opening?.newTempo && opening.number <= 1 ? opening.newTempo : { bpm: DEFAULT_BPM };
  const bars = placeBars(resolved, tempo);
  const notes = score.parts.flatMap((_, index) => {
    const staves = resolved.staves.filter(({ part }) => part === index);
    const velocities = findVelocities(staves);
    return staves.flatMap((staff) => playStaff(staff, bars, velocities));
  });
  notes.sort((a, b) => a.startSeconds - b.startSeconds || a.midi - b.midi);
  const last = bars.at(-1);
  return { notes, bars, durationSeconds: last ? last.startSeconds + last.durationSeconds : 0, tempo };
}

/** The place in `timeline.bars` of the bar that is playing at a moment. */
export function playedBarAt({ bars }: Timeline, seconds: number): number {
  let [low, high] = [0, bars.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((bars[middle] as TimelineBar).startSeconds <= seconds + 1e-6) low = middle;
    else high = middle - 1;
  }
  return low;
}

function placeBars({ bars, staves }: ResolvedScore, opening: Tempo): TimelineBar[] {
  let tempo = opening;
  const paces = bars.map(({ newTempo, length }, bar) => {
    tempo = newTempo ?? tempo;
    const events = staves.flatMap(({ measures }) => measures[bar]?.voices.flat() ?? []);
    return paceBar(events, length, 60 / tempo.bpm / toNumber(tempo.beat ?? QUARTER));
  });
  let clock = 0;
  return playOrder(bars.map(({ bar }) => bar)).map((bar) => {
    const { length, number } = bars[bar] as ResolvedBar;
    const pace = paces[bar] as BarPace;
    const startSeconds = clock;
    const durationSeconds = secondsAt(pace, toNumber(length));
    clock += durationSeconds;
    return { bar, number, startSeconds, durationSeconds, length, pace };
  });
}

/** A dynamic holds for its whole part, both hands of a piano, until the next; sfz is for one event. */
function findVelocities(staves: ResolvedStaff[]): Map<PlacedEvent, number> {
  const velocities = new Map<PlacedEvent, number>();
  let level = VELOCITIES.mf;
  staves[0]?.measures.forEach((_, bar) => {
    const events = staves.flatMap(({ measures }) => measures[bar]?.voices.flat() ?? []);
    const markedFirst = ({ event }: PlacedEvent): number => (event.dynamic ? 0 : 1);
    events.sort((a, b) => toNumber(a.onset) - toNumber(b.onset) || markedFirst(a) - markedFirst(b));
    for (const placed of events) {
      const { dynamic } = placed.event;
      if (dynamic && dynamic !== 'sfz') level = VELOCITIES[dynamic];
      velocities.set(placed, dynamic ? VELOCITIES[dynamic] : level);
    }
  });
  return velocities;
}

function playStaff(
  { measures }: ResolvedStaff,
  bars: TimelineBar[],
  velocities: Map<PlacedEvent, number>,
): TimelineNote[] {
  const notes: TimelineNote[] = [];
  let held: { note: TimelineNote; played: number; until: Fraction }[] = [];
  bars.forEach(({ bar, startSeconds: barStart, pace, length }, played) => {
    held = held.filter((tie) => tie.played >= played);
    const events = (measures[bar]?.voices.flat() ?? []).sort((a, b) => toNumber(a.onset) - toNumber(b.onset));
    for (const placed of events) {
      const { event, onset, duration } = placed;
      if (event.kind !== 'note') continue;
      const { part, staff, voice } = placed.address;
      const common = { part, staff, voice, velocity: velocityOf(event, velocities.get(placed) ?? VELOCITIES.mf) };
      const until = add(onset, duration);
      const start = barStart + secondsAt(pace, toNumber(onset));
      const seconds = barStart + secondsAt(pace, toNumber(until)) - start;
      const graces = event.graces ?? [];
      const graceSeconds = Math.min(GRACE_SECONDS, seconds / 2 / Math.max(1, graces.length));
      graces.forEach(({ pitches }, index) => {
        const timing = { startSeconds: start + index * graceSeconds, durationSeconds: graceSeconds };
        for (const pitch of pitches) notes.push({ midi: toMidi(pitch), ...timing, ...common });
      });

      const startSeconds = start + graces.length * graceSeconds;
      event.notes.forEach(({ pitch }, index) => {
        const midi = toMidi(pitch);
        // After a repeat or jump the note that follows a tie need not be the one printed next to it.
        const from = placed.tiedFrom.get(index);
        const mayJoin = from !== undefined || (onset.n === 0 && bars[played - 1]?.bar !== bar - 1);
        const tie = held.findIndex(
          (one) => mayJoin && one.note.midi === midi && one.played === played && equals(one.until, onset),
        );
        const note = (tie >= 0 && held.splice(tie, 1)[0]?.note) || {
          midi,
          startSeconds,
          durationSeconds: 0,
          ...common,
        };
        if (tie < 0) notes.push(note);
        const isShort = event.articulations?.includes('staccato') && !placed.tiedTo.has(index);
        const end = startSeconds + (start + seconds - startSeconds) * (isShort ? STACCATO_SHARE : 1);
        note.durationSeconds = end - note.startSeconds;
        if (!placed.tiedTo.has(index)) return;
        held.push(equals(until, length) ? { note, played: played + 1, until: ZERO } : { note, played, until });
      });
    }
  });
  return notes;
}

function velocityOf({ articulations = [] }: NoteEvent, level: number): number {
  const accented = articulations.includes('accent') || articulations.includes('marcato');
  return Math.min(127, level + (accented ? ACCENT_VELOCITY : 0));
}
