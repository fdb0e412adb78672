import { type ChordChange, findChordChanges } from './accompaniment';
import { type BarPace, paceBar, secondsAt } from './bar-pace';
import { type Fraction, toNumber } from './fraction';
import { type Line, splitStaves } from './lines';
import type { Metre, Score, Tempo } from './model';
import { playOrder } from './play-order';
import { playPart } from './play-part';
import { type EventAddress, QUARTER, type ResolvedBar, type ResolvedScore, resolveScore } from './resolve';

/** A performance of a score at its own tempo, with repeats and jumps unrolled and ties joined. */
export interface Timeline {
  /** Sorted by start. */
  notes: TimelineNote[];
  /** In playing order, so a repeated bar is listed again. */
  bars: TimelineBar[];
  durationSeconds: number;
  /** The first marking, or the default when the score has none. */
  tempo: Tempo;
  lines: Line[];
  /** The chord symbols, in the order they are met. */
  chords: ChordChange[];
}

/** Its address is that of the printed event; of tied ones, the first. */
export interface TimelineNote extends EventAddress {
  midi: number;
  startSeconds: number;
  durationSeconds: number;
  /** 1 to 127, as in MIDI. */
  velocity: number;
  /** Index in the event's chord. */
  note: number;
  grace?: boolean;
  /** Ids of the lines that have this note: two, where voices are in unison. */
  lines: readonly string[];
}

export interface TimelineBar {
  /** Index into the score's bars. */
  bar: number;
  number: number;
  startSeconds: number;
  durationSeconds: number;
  length: Fraction;
  metre: Metre;
  /** The bar is the end of a full one, so its beats are counted back from its closing bar line. */
  isUpbeat: boolean;
  pace: BarPace;
}

export const DEFAULT_BPM = 120;

export function toTimeline(score: Score): Timeline {
  const resolved = resolveScore(score);
  const opening = resolved.bars.find(({ newTempo }) => newTempo);
  // A marking on the first full bar also governs the upbeat before it.
  const tempo = opening?.newTempo && opening.number <= 1 ? opening.newTempo : { bpm: DEFAULT_BPM };
  const bars = placeBars(resolved, tempo);
  const split = splitStaves(resolved);
  const notes = score.parts.flatMap((_, part) =>
    playPart(
      split.filter(({ staff }) => staff.part === part),
      bars,
    ),
  );
  notes.sort((a, b) => a.startSeconds - b.startSeconds || a.midi - b.midi);
  const last = bars.at(-1);
  const durationSeconds = last ? last.startSeconds + last.durationSeconds : 0;
  const lines = split.flatMap((staff) => staff.lines);
  return { notes, bars, durationSeconds, tempo, lines, chords: findChordChanges(resolved, bars) };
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
    const { length, number, metre, bar: printed } = bars[bar] as ResolvedBar;
    const pace = paces[bar] as BarPace;
    const startSeconds = clock;
    const durationSeconds = secondsAt(pace, toNumber(length));
    clock += durationSeconds;
    return { bar, number, startSeconds, durationSeconds, length, metre, isUpbeat: printed.partial !== undefined, pace };
  });
}
