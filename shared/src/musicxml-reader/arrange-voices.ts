import { add, compare, equals, type Fraction, type ScoreEvent, subtract, type Voice, ZERO } from '../score';
import type { Mark, MeasureReading, StaffReading, TimedEvent } from './part-reading';
import { MusicXmlError, READER_LIMITS } from './problems';

/** Events that do not overlap, in order. */
type Lane = TimedEvent[];

const byTime = (a: { at: Fraction }, b: { at: Fraction }): number => compare(a.at, b.at);
const endOf = ({ at, event }: TimedEvent): Fraction => add(at, event.duration);
const isPrinted = ({ event }: TimedEvent): boolean => event.kind !== 'gap';

/** For each staff of a part, the voices that have most of their events there, upper voice first. */
export function homeVoices(staves: StaffReading[]): string[][] {
  const counts = new Map<string, number[]>();
  staves.forEach(({ measures }, staff) => {
    for (const { voice } of measures.flatMap((measure) => measure?.events.filter(isPrinted) ?? [])) {
      const own = counts.get(voice) ?? staves.map(() => 0);
      own[staff] = (own[staff] ?? 0) + 1;
      counts.set(voice, own);
    }
  });
  const voices = [...counts].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return staves.map((_, staff) =>
    voices.filter(([, own]) => own.indexOf(Math.max(...own)) === staff).map(([voice]) => voice),
  );
}

/**
 * A staff's own voices keep their index from bar to bar. Notes that visit from another staff, or overlap their own
 * voice, go into the first voice with room for them. The first voice is filled up to `length`.
 */
export function arrangeVoices({ events, marks }: MeasureReading, home: string[], length: Fraction): Voice[] {
  const lanes: Lane[] = [[]];
  // A hidden rest counts only inside a tuplet, which would not add up without it.
  const kept = events.filter((timed) => isPrinted(timed) || timed.event.tuplet).sort(byTime);
  const strays = new Map<string, Lane[]>();
  for (const timed of kept) {
    const index = home.indexOf(timed.voice);
    if (index >= 0 && follows(timed, laneAt(lanes, index))) laneAt(lanes, index).push(timed);
    else {
      const own = strays.get(timed.voice) ?? [];
      strays.set(timed.voice, own);
      laneAt(
        own,
        firstThat(own, (lane) => follows(timed, lane)),
      ).push(timed);
    }
  }
  for (const run of [...strays.values()].flat().filter((lane) => lane.some(isPrinted))) {
    const lane = laneAt(
      lanes,
      firstThat(lanes, (other) => run.every((timed) => fits(timed, other))),
    );
    lane.push(...run);
    lane.sort(byTime);
  }
  placeMarks(marks, lanes, length);
  return lanes.map((lane, index) => toVoice(lane, index === 0 ? length : ZERO));
}

function laneAt(lanes: Lane[], index: number): Lane {
  const { maxVoicesOnStaff } = READER_LIMITS;
  if (index >= maxVoicesOnStaff) throw new MusicXmlError(`A staff has more than ${maxVoicesOnStaff} voices.`);
  while (lanes.length <= index) lanes.push([]);
  return lanes[index] as Lane;
}

/** The index of a new lane, if none will do. */
function firstThat(lanes: Lane[], test: (lane: Lane) => boolean): number {
  const index = lanes.findIndex(test);
  return index < 0 ? lanes.length : index;
}

function follows(timed: TimedEvent, lane: Lane): boolean {
  const last = lane.at(-1);
  return !last || compare(endOf(last), timed.at) <= 0;
}

function fits(timed: TimedEvent, lane: Lane): boolean {
  return lane.every((other) => compare(endOf(other), timed.at) <= 0 || compare(endOf(timed), other.at) <= 0);
}

/** A dynamic or a word goes to the nearest event. A chord that changes under a held note gets a silent voice. */
function placeMarks(marks: Mark[], lanes: Lane[], length: Fraction): void {
  const events = lanes.flat().sort(byTime);
  const floating: Mark[] = [];
  for (const mark of marks.sort(byTime)) {
    const { at, dynamic, words, chordSymbol } = mark;
    const next = events.find((timed) => compare(timed.at, at) >= 0);
    const event = (next ?? events.at(-1))?.event;
    if (!event || (chordSymbol && !(next && equals(next.at, at)))) {
      if (compare(at, length) < 0 && !floating.some((other) => equals(other.at, at))) floating.push(mark);
      continue;
    }
    if (dynamic) event.dynamic = dynamic;
    if (chordSymbol) event.chordSymbol ??= chordSymbol;
    if (words) event.words = event.words ? `${event.words} ${words}` : words;
  }
  if (floating.length === 0) return;
  const gaps = floating.map(({ at, ...signs }, index): TimedEvent => {
    return {
      at,
      voice: '',
      event: { kind: 'gap', duration: subtract(floating[index + 1]?.at ?? length, at), ...signs },
    };
  });
  laneAt(lanes, events.length === 0 ? 0 : lanes.length).push(...gaps);
}

function toVoice(lane: Lane, length: Fraction): Voice {
  const events: ScoreEvent[] = [];
  let end = ZERO;
  const pauseUntil = (time: Fraction): void => {
    if (compare(end, time) < 0) events.push({ kind: 'gap', duration: subtract(time, end) });
  };
  for (const timed of lane) {
    pauseUntil(timed.at);
    events.push(timed.event);
    end = endOf(timed);
  }
  const [first] = events;
  if (events.length === 1 && first?.kind === 'rest' && first.wholeBar) return { events };
  for (const event of events) if (event.kind === 'rest') delete event.wholeBar;
  pauseUntil(length);
  return { events };
}
