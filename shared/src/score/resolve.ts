import { type Clef, type Key, sameClef } from '../theory';
import { linkSlurs, linkTies } from './connections';
import { metreLength } from './duration';
import { add, compare, equals, type Fraction, fraction, longest, ZERO } from './fraction';
import type { Bar, Measure, Metre, Score, ScoreEvent, Staff, Tempo, Voice } from './model';

/** A score with all that is implicit worked out. Every writer starts from it, so they agree. */
export interface ResolvedScore {
  score: Score;
  bars: ResolvedBar[];
  /** The staves of all parts, top to bottom. */
  staves: ResolvedStaff[];
}

export interface ResolvedBar {
  bar: Bar;
  /** As a musician counts: an opening upbeat is 0, and both halves of a split bar share a number. */
  number: number;
  metre: Metre;
  metreIsNew: boolean;
  /** Set only where the tempo changes. */
  newTempo: Tempo | undefined;
  /** The longest voice on any staff, whatever the metre says. */
  length: Fraction;
}

export interface ResolvedStaff {
  part: number;
  staff: number;
  measures: ResolvedMeasure[];
}

export interface ResolvedMeasure {
  clef: Clef;
  clefIsNew: boolean;
  key: Key;
  keyIsNew: boolean;
  clefChanges: { at: Fraction; clef: Clef }[];
  voices: PlacedEvent[][];
}

/** Indexes that lead to one event of a score. */
export interface EventAddress {
  part: number;
  staff: number;
  bar: number;
  voice: number;
  event: number;
}

export interface PlacedEvent {
  event: ScoreEvent;
  address: EventAddress;
  /** From the start of the bar. */
  onset: Fraction;
  /** The event's own, except that a whole-bar rest stretches to its bar. */
  duration: Fraction;
  fillsBar: boolean;
  /** By index of the note in the chord. A tie that leads nowhere is absent. */
  tiedTo: ReadonlyMap<number, PlacedEvent>;
  tiedFrom: ReadonlyMap<number, PlacedEvent>;
  /** Ids of slurs that have both ends. */
  slurStarts: readonly number[];
  slurEnds: readonly number[];
}

const DEFAULT_METRE: Metre = { beats: 4, beatType: 4, hidden: true };
/** Most events have neither, and a long score is resolved again after every correction. */
const NO_TIES: PlacedEvent['tiedTo'] = new Map();
const NO_SLURS: readonly number[] = [];
export const QUARTER = fraction(1, 4);

export function resolveScore(score: Score): ResolvedScore {
  const bars = resolveBars(score);
  const staves = score.parts.flatMap(({ staves: own }, part) =>
    own.map((source, staff) => ({ part, staff, measures: resolveMeasures(source, bars, part, staff) })),
  );
  for (const { measures } of staves) linkTies(measures, bars);
  linkSlurs(staves);
  return { score, bars, staves };
}

export function clefAt(measure: Pick<ResolvedMeasure, 'clef' | 'clefChanges'>, onset: Fraction): Clef {
  return measure.clefChanges.filter(({ at }) => compare(at, onset) <= 0).at(-1)?.clef ?? measure.clef;
}

export function voiceLength({ events }: Voice): Fraction {
  return events.reduce((length, event) => (takesTime(event) ? add(length, event.duration) : length), ZERO);
}

export function isWholeBarRest({ events: [first, second] }: Voice): boolean {
  return first?.kind === 'rest' && first.wholeBar === true && second === undefined;
}

/** The longest of a bar's voices. Whole-bar rests count only where there is nothing else. */
export function musicLength(voices: Voice[]): Fraction | undefined {
  const music = longest(voices.filter((voice) => !isWholeBarRest(voice)).map(voiceLength));
  const length = music.n > 0 ? music : longest(voices.map(voiceLength));
  return length.n > 0 ? length : undefined;
}

function takesTime(event: ScoreEvent): boolean {
  return event.duration.n > 0;
}

export function resolveBars(score: Score): ResolvedBar[] {
  const staves = score.parts.flatMap((part) => part.staves);
  let metre = DEFAULT_METRE;
  let tempo: Tempo | undefined;
  let number = 0;
  return score.bars.map((bar, index) => {
    const metreIsNew = index === 0 || (bar.metre !== undefined && isOtherMetre(metre, bar.metre));
    if (metreIsNew) metre = bar.metre ?? metre;
    const newTempo = bar.tempo && bar.tempo.bpm > 0 && !sameTempo(tempo, bar.tempo) ? bar.tempo : undefined;
    tempo = newTempo ?? tempo;
    if (!bar.partial) number += 1;

    const voices = staves.flatMap((staff) => staff.measures[index]?.voices ?? []);
    const length = musicLength(voices) ?? metreLength(metre);
    return { bar, number, metre, metreIsNew, newTempo, length };
  });
}

function isOtherMetre(inForce: Metre, stated: Metre): boolean {
  if (inForce.beats !== stated.beats || inForce.beatType !== stated.beatType) return true;
  return !stated.hidden && (inForce.hidden === true || inForce.symbol !== stated.symbol);
}

function sameTempo(a: Tempo | undefined, b: Tempo): boolean {
  return a?.bpm === b.bpm && a.text === b.text && equals(a.beat ?? QUARTER, b.beat ?? QUARTER);
}

function resolveMeasures(source: Staff, bars: ResolvedBar[], part: number, staff: number): ResolvedMeasure[] {
  let { clef: lastClef, key } = source;
  let pendingClef = lastClef;
  return bars.map(({ length }, bar) => {
    const measure: Measure = source.measures[bar] ?? { voices: [] };
    const stated = [...(measure.clefChanges ?? [])].sort((a, b) => compare(a.at, b.at));
    const clef = clefAt({ clef: measure.clef ?? pendingClef, clefChanges: stated }, ZERO);
    const clefIsNew = bar === 0 || !sameClef(clef, lastClef);
    const clefChanges = stated
      .filter(({ at }) => at.n > 0 && compare(at, length) < 0)
      .filter((change, i, all) => !sameClef(change.clef, all[i - 1]?.clef ?? clef));
    lastClef = clefChanges.at(-1)?.clef ?? clef;
    // A clef at the very end of a measure belongs to the next one.
    pendingClef = stated.at(-1)?.clef ?? clef;

    const keyIsNew = bar === 0 || (measure.key !== undefined && measure.key.fifths !== key.fifths);
    if (keyIsNew) key = measure.key ?? key;
    const voices = measure.voices.map((voice, index) => placeEvents(voice, length, { part, staff, bar, voice: index }));
    return { clef, clefIsNew, key, keyIsNew, clefChanges, voices };
  });
}

function placeEvents(voice: Voice, barLength: Fraction, where: Omit<EventAddress, 'event'>): PlacedEvent[] {
  const { part, staff, bar } = where;
  const fillsBar = isWholeBarRest(voice);
  const placed: PlacedEvent[] = [];
  let onset = ZERO;
  voice.events.forEach((event, index) => {
    if (!fillsBar && !takesTime(event)) return;
    const duration = fillsBar ? barLength : event.duration;
    placed.push({
      event: event.kind === 'note' && event.notes.length === 0 ? { kind: 'gap', duration } : event,
      address: { part, staff, bar, voice: where.voice, event: index },
      onset,
      duration,
      fillsBar,
      tiedTo: NO_TIES,
      tiedFrom: NO_TIES,
      slurStarts: NO_SLURS,
      slurEnds: NO_SLURS,
    });
    onset = add(onset, duration);
  });
  return placed;
}
