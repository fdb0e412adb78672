import { type NoteValue, noteLength, noteValue, splitWritten, writtenLength } from '../duration';
import { nextGroup, toSpan } from '../engraving/tuplets';
import { compare, equals, type Fraction, fraction, multiply, sum } from '../fraction';
import type { Score, ScoreEvent, Tuplet } from '../model';
import { type EventAddress, type PlacedEvent, QUARTER } from '../resolve';
import { changeItem, changeMeasure, withFields } from './change';
import { spliceEvents } from './fit-bar';
import { type Edited, isPrinted, measureAt, placedAt, type Spot } from './spot';

const TRIPLET = { actual: 3, normal: 2 };

/** How an event is written. For a length that takes tied notes, that is the first of them. */
export function shapeOf({ event, fillsBar }: PlacedEvent): NoteValue {
  if (fillsBar) return { base: fraction(1), dots: 0 };
  return noteValue(splitWritten(writtenLength(event))[0] ?? QUARTER) ?? { base: fraction(1, 128), dots: 0 };
}

/** Gives an event another head or flag, such as 1/8. Its dots and its tuplet stay. */
export function setLength(score: Score, spot: Spot, base: Fraction): Edited {
  return reshape(score, spot, { base });
}

export function setDots(score: Score, spot: Spot, dots: number): Edited {
  return reshape(score, spot, { dots });
}

/** Dissolves the tuplet that an event is in, or makes a triplet of it and what follows, if that adds up to one. */
export function toggleTriplet(score: Score, spot: Spot): Edited {
  const placed = placedAt(score, spot.address);
  if (!placed || placed.fillsBar) return { score, spot };
  const voice = measureAt(score, spot.address)?.voices[spot.address.voice] ?? [];
  const run = placed.event.tuplet ? tupletAround(voice, placed) : tripletFrom(voice.slice(voice.indexOf(placed)));
  const [first] = run;
  if (!first) return { score, spot };
  const events = run.map(({ event }, index) =>
    inTuplet(event, placed.event.tuplet ? undefined : { ...TRIPLET, ...(index === 0 && { start: true }) }),
  );
  return { score: spliceEvents(score, first.address, run.length, events), spot };
}

/** The hints of a voice's beams say nothing about a new short note, so that voice is beamed by the beat. */
export function beamByBeat(score: Score, address: EventAddress, changed: ScoreEvent): Score {
  if (changed.kind !== 'note' || compare(writtenLength(changed), QUARTER) >= 0) return score;
  const unhinted = (event: ScoreEvent): ScoreEvent =>
    event.kind === 'note' ? withFields(event, { beam: undefined }) : event;
  return changeMeasure(score, address, (measure) => ({
    ...measure,
    voices: changeItem(measure.voices, address.voice, ({ events }) => ({ events: events.map(unhinted) })),
  }));
}

function reshape(score: Score, spot: Spot, change: Partial<NoteValue>): Edited {
  const placed = placedAt(score, spot.address);
  if (!placed || !isPrinted(placed)) return { score, spot };
  const { event, address, fillsBar } = placed;
  const { base, dots } = { ...shapeOf(placed), ...change };
  const duration = noteLength(base.d / base.n, dots, event.tuplet);
  if (equals(duration, fillsBar ? fraction(1) : event.duration)) return { score, spot };
  const changed = event.kind === 'rest' ? withFields(event, { duration, wholeBar: false }) : { ...event, duration };
  const spliced = spliceEvents(score, address, 1, [changed]);
  const wasBeamable = compare(writtenLength(event), QUARTER) < 0;
  return { score: wasBeamable ? spliced : beamByBeat(spliced, address, changed), spot };
}

function inTuplet(event: ScoreEvent, tuplet: Tuplet | undefined): ScoreEvent {
  const written = writtenLength(event);
  const duration = tuplet ? multiply(written, fraction(tuplet.normal, tuplet.actual)) : written;
  return withFields(event, { duration, tuplet });
}

function tupletAround(voice: PlacedEvent[], placed: PlacedEvent): PlacedEvent[] {
  const spans = voice.map(toSpan);
  for (let start = 0; start < spans.length; ) {
    const group = voice.slice(start, start + nextGroup(spans, start).spans.length);
    if (group.includes(placed)) return group;
    start += group.length;
  }
  return [];
}

/** Three equal notes if there are, else the shortest run that is three times a plain note, such as a long and a short. */
function tripletFrom(events: PlacedEvent[]): PlacedEvent[] {
  const runs = [3, 2, 4, 5, 6].filter((count) => count <= events.length).map((count) => events.slice(0, count));
  const addsUp = (run: PlacedEvent[]): boolean =>
    run.every((placed) => isPrinted(placed) && !placed.event.tuplet) &&
    noteValue(multiply(sum(run.map(({ duration }) => duration)), fraction(1, 3)))?.dots === 0;
  return runs.find(addsUp) ?? [];
}
