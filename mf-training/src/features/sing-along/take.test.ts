import { readAbc } from '@stavelight/shared/abc-reader';
import { toTimeline } from '@stavelight/shared/score';
import { VOICE_RANGES } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { readingsOf } from '../../common/singing/testing/synthetic-voice';
import { planTake } from './plan-take';
import { summarise } from './summarise';
import { Take, USUAL_DELAY_SECONDS } from './take';

const timelineOf = (music) => toTimeline(readAbc(`X:1\nM:4/4\nL:1/4\nQ:1/4=120\nK:C\n${music}\n`).score);
const DUET = timelineOf('V:1\nc d e f | g2 e2 | f/e/d/c/ B/c/d/B/ | c4 |]\nV:2\nc G E D | E2 G2 | A2 G2 | C4 |]');
const COUNT_IN = 2;

function plan(choice, timeline = DUET) {
  const whole = { lineId: timeline.lines[0].id, bars: { from: 0, to: 4 }, speed: 1, hasHeadphones: true };
  return planTake(timeline, { ...whole, ...choice });
}

/** Sings `notes` after a count-in; each reading reaches the app `late` seconds after its place in the music. */
function perform(takePlan, notes, { late = USUAL_DELAY_SECONDS, until = Infinity } = {}) {
  const take = new Take(takePlan, 30, USUAL_DELAY_SECONDS);
  const stretches = notes.map(({ start, end, ...voice }) => ({ seconds: end - start, ...voice }));
  for (const point of readingsOf([{ seconds: COUNT_IN + late }, ...stretches, { seconds: 1 }])) {
    const played = Math.max(0, Math.min(point.time - COUNT_IN, takePlan.seconds));
    if (played < until && !take.isOver()) take.push(point, takePlan.from + played * takePlan.speed);
  }
  const live = take.marked.map(({ mark }) => mark);
  take.finish();
  return { live, marks: take.marked.map(({ mark }) => mark), delay: take.delay, ...summarise(take.marked) };
}
const moved = (targets, by) =>
  targets.map((target, at) => ({ ...target, midi: by(at) === null ? undefined : target.midi + (by(at) ?? 0) }));

test('each note is right, sharp, flat or missed, and the weak bars are named', () => {
  const faults = { 1: 0.45, 2: -0.6, 3: null, 14: 5 };
  const { live, marks, weakBars, counts } = perform(
    plan(),
    moved(plan().targets, (at) => faults[at]),
  );
  expect(marks.slice(0, 5)).toEqual(['right', 'sharp', 'flat', 'missed', 'right']);
  expect(live).toEqual(marks);
  expect(counts).toEqual({ right: 11, sharp: 1, flat: 1, missed: 2 });
  expect(weakBars).toEqual([
    { from: 0, to: 1 },
    { from: 3, to: 4 },
  ]);
});

test('a bass singing the tune an octave down, with vibrato, is right and is told so', () => {
  const bass = plan({ voice: VOICE_RANGES.bass });
  const sung = moved(bass.targets, () => -12).map((note) => ({ ...note, vibratoCents: 60 }));
  expect(bass.octave).toBe(-1);
  expect(perform(bass, sung)).toMatchObject({ percent: 100, octave: -1, weakBars: [], leaningCents: undefined });
});

test('a delay that the browser does not report is found and allowed for', () => {
  const { live, percent, delay } = perform(plan(), plan().targets, { late: 0.3 });
  expect(live.filter((mark) => mark !== 'right').length).toBeGreaterThan(4);
  expect([percent, delay]).toEqual([100, expect.closeTo(0.3, 1)]);
});

test('a singer who is always a little under the note hears of it', () => {
  expect(
    perform(
      plan(),
      moved(plan().targets, () => -0.2),
    ),
  ).toMatchObject({ percent: 100, leaningCents: expect.closeTo(-20) });
});

test('chosen bars at half speed, stopped early, mark only the notes that were reached', () => {
  const slow = plan({ bars: { from: 1, to: 3 }, speed: 0.5 });
  expect([slow.from, slow.seconds, slow.targets[1]]).toMatchObject([2, 8, { midi: 76, start: 2, end: 4 }]);
  expect(perform(slow, slow.targets, { until: 4.3 }).marks).toEqual(['right', 'right']);
});

test('silence misses everything', () => {
  expect(
    perform(
      plan(),
      moved(plan().targets, () => null),
    ),
  ).toMatchObject({ percent: 0, wasHeard: false });
});

test('through speakers the other part is not marked as the singer, in unison or at the octave', () => {
  const speakers = plan({ hasHeadphones: false });
  const other = plan({ lineId: DUET.lines[1].id }).targets;
  const sounding = other.map((target) =>
    speakers.backing.notes.includes(target.note) ? target : { ...target, midi: undefined },
  );
  expect(speakers.backing.notes).toHaveLength(other.length - 1);
  expect(perform(speakers, sounding).counts.right).toBe(0);
  expect(perform(speakers, speakers.targets).percent).toBe(100);
  // With headphones nothing needs leaving out, and the same sound can only be the singer's.
  expect(plan().backing.notes).toHaveLength(other.length);
  expect(perform(plan(), other).counts.right).toBe(3);
});

test('repeats are sung again, ties are one note, grace notes are left out and a chord means its top note', () => {
  const { targets } = plan({ bars: { from: 0, to: 3 } }, timelineOf('|: {d}c2 [CEG]2- | [CEG]4 :| z4 |]'));
  expect(targets.map(({ midi, end }) => [midi, Math.round(end)])).toEqual([
    [72, 1],
    [67, 4],
    [72, 5],
    [67, 8],
  ]);
});
