import { expect, test } from 'vitest';
import { Scheduler } from './scheduler';

const notes = [
  { midi: 48, startSeconds: 0, durationSeconds: 3 },
  { midi: 60, startSeconds: 0, durationSeconds: 1 },
  { midi: 62, startSeconds: 1, durationSeconds: 1 },
  { midi: 64, startSeconds: 2, durationSeconds: 1 },
];

function record(start) {
  const heard = [];
  const strike = ({ midi }, when) => {
    const entry = [midi, when];
    heard.push(entry);
    return (end) => entry.push(end);
  };
  return { heard, scheduler: new Scheduler(notes, strike, start) };
}

test('small steps and one big step give the same notes', () => {
  const [stepwise, atOnce] = [0, 1].map(() => record({ position: 0, time: 10, speed: 0.5 }));
  for (let now = 10; now < 17; now += 0.025) stepwise.scheduler.scheduleUntil(now + 0.3, now);
  atOnce.scheduler.scheduleUntil(Infinity);
  expect(atOnce.heard).toEqual([
    [48, 10, 16],
    [60, 10, 12],
    [62, 12, 14],
    [64, 14, 16],
  ]);
  expect(stepwise.heard).toEqual(atOnce.heard);
});

test('starting in the middle strikes what is sounding there, and nothing that has ended', () => {
  const { heard, scheduler } = record({ position: 1, time: 0, speed: 1 });
  scheduler.scheduleUntil(Infinity);
  expect(heard).toEqual([
    [48, 0, 2],
    [62, 0, 1],
    [64, 1, 2],
  ]);
});

test('a change of speed stretches held notes, strikes none twice, and does not move the position', () => {
  const { heard, scheduler } = record({ position: 0, time: 0, speed: 1 });
  scheduler.scheduleUntil(1.5);
  scheduler.setSpeed(0.5, 1.25);
  expect([1.25, 1.5, 2.5].map((time) => scheduler.positionAt(time))).toEqual([1.25, 1.5, 2]);
  scheduler.scheduleUntil(Infinity);
  expect(heard).toEqual([
    [48, 0, 4.5],
    [60, 0, 1],
    [62, 1, 2.5],
    [64, 2.5, 4.5],
  ]);
});

test('after a stall, missed notes are dropped instead of piling up', () => {
  const { heard, scheduler } = record({ position: 0, time: 0, speed: 1 });
  scheduler.scheduleUntil(0.3);
  scheduler.scheduleUntil(2.8, 2.5);
  scheduler.releaseAll(2.75);
  expect(heard).toEqual([
    [48, 0, 2.75],
    [60, 0, 2.5],
    [64, 2.5, 2.75],
  ]);
});
