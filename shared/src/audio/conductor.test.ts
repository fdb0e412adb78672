import { expect, test } from 'vitest';
import { readAbc } from '../abc-reader';
import { toTimeline } from '../score';
import { PIANO } from '../theory';
import { Conductor } from './conductor';
import { passAt } from './passes';

const round = (seconds) => Math.round(seconds * 1000) / 1000;

/** Bars of 2/4, each a second long. */
function perform(body, changes, { metre = '2/4', position } = {}) {
  const timeline = toTimeline(readAbc(`X:1\nM:${metre}\nL:1/4\nK:C\n${body}\n`).score);
  const settings = { speed: 1, transposition: 0, instrument: PIANO, ...changes };
  const [notes, clicks] = [[], []];
  const performer = {
    note({ midi }, when) {
      const heard = [midi, round(when)];
      notes.push(heard);
      return (end) => heard.push(round(end));
    },
    click: (kind, when) => clicks.push(`${kind}@${round(when)}`),
  };
  const start = { pass: 0, position: position ?? passAt(timeline, settings, 0).from, time: 0, mayCountIn: true };
  const conductor = new Conductor(timeline, settings, performer, start);
  let ticks = 0;
  const runUntil = (time) => {
    for (; ticks * 0.025 + 0.3 < time; ticks++) conductor.scheduleUntil(ticks * 0.025 + 0.3, ticks * 0.025);
  };
  return { conductor, settings, notes, clicks, runUntil };
}

test('a loop cuts the notes that cross its ends, and each pass starts as the last one ends', () => {
  const { notes, runUntil, conductor } = perform('C2- | C D- | D2 |', { loop: { from: 1, to: 2 } });
  runUntil(2.2);
  expect(notes).toEqual([
    [60, 0, 0.5],
    [62, 0.5, 1],
    [60, 1, 1.5],
    [62, 1.5, 2],
    [60, 2],
  ]);
  expect(conductor.momentAt(1.25)).toMatchObject({ position: 1.25, pass: 1 });
  expect(conductor.endTime()).toBe(Infinity);
});

test('a loop has not drifted after half an hour', () => {
  const { notes, runUntil } = perform('(3C/D/E/ F |', { speed: 0.97, loop: { from: 0, to: 1 } });
  runUntil(1800);
  const errors = notes.map(([, when], i) => Math.abs(when - (Math.floor(i / 4) + (i % 4) / 6) / 0.97));
  expect(errors.length).toBeGreaterThan(6980);
  expect(Math.max(...errors)).toBeLessThan(0.001);
});

test('the speed trainer gains a step on each pass, and stays at its target', () => {
  const { notes, runUntil } = perform('C2 |', {
    speed: 0.5,
    loop: { from: 0, to: 1 },
    trainer: { step: 0.3, target: 1 },
  });
  runUntil(5.4);
  expect(notes.map(([, when]) => when)).toEqual([0, 2, 3.25, 4.25, 5.25]);
});

test('each round has its own tempo and key, and the last one ends the piece', () => {
  const rounds = [
    { speed: 0.5, transposition: -1 },
    { speed: 2, transposition: 3 },
  ];
  const { notes, conductor } = perform('C2 |', { rounds });
  conductor.scheduleUntil(Infinity);
  expect([notes, conductor.endTime()]).toEqual([
    [
      [59, 0, 2],
      [63, 2, 2.5],
    ],
    2.5,
  ]);
});

test('a loop can count in on every pass, while the cursor waits at its start', () => {
  const { notes, clicks, runUntil, conductor } = perform(
    'C3 | D3 |',
    { loop: { from: 1, to: 2 }, loopCountIn: true },
    { metre: '3/4' },
  );
  runUntil(4.6);
  expect(clicks).toEqual(['accent@0', 'beat@0.5', 'beat@1', 'accent@3', 'beat@3.5', 'beat@4']);
  expect(notes.map(([, when]) => when)).toEqual([1.5, 4.5]);
  expect(conductor.momentAt(3.6)).toMatchObject({ position: 1.5, countIn: 2 });
});

test.each([
  ['at the start', {}, undefined, 4],
  ['not in the middle', {}, 1, 0],
  ['not in a loop', { loop: { from: 0, to: 1 } }, undefined, 0],
])('the piece is counted in %s', (_, changes, position, count) => {
  const { clicks, runUntil } = perform('C2 | D2 |', { countIn: true, ...changes }, { position });
  runUntil(4);
  expect(clicks).toHaveLength(count);
});

test.each([
  [1, 'accent@0 beat@0.75'],
  [0.5, 'accent@0 subdivision@0.5 subdivision@1 beat@1.5 subdivision@2 subdivision@2.5'],
])('at speed %d the metronome marks 6/8 as %s', (speed, expected) => {
  const { clicks, conductor } = perform('z3 |', { metronome: true, speed }, { metre: '6/8' });
  conductor.scheduleUntil(Infinity);
  expect(clicks.join(' ')).toBe(expected);
});

test('a new tempo in a loop holds for the rest of the pass and for the next', () => {
  const { conductor, settings, notes } = perform('C D |', { loop: { from: 0, to: 1 } });
  conductor.scheduleUntil(0.25);
  conductor.configure({ ...settings, speed: 0.5 }, 0);
  conductor.scheduleUntil(3);
  expect(notes.map(([, when]) => when)).toEqual([0, 0.75, 1.75, 2.75]);
});
