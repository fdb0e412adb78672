import { expect, test } from 'vitest';
import { readAbc } from '../../abc-reader';
import { toTimeline } from '../../score';
import { keyTonic, parsePitch, toMidi, VOICE_RANGES } from '../../theory';
import { buildVocalTest, itemName, LEVELS, VOCAL_CATEGORIES } from './index';
import { listedSpelling, namesFitting } from './testing/listed-theory';

const SLOW = { timeout: 120_000 };
/** The voice types, and measured ranges of a fifth, an octave and three octaves. */
const RANGES = [...Object.values(VOICE_RANGES), { low: 57, high: 64 }, { low: 50, high: 62 }, { low: 40, high: 76 }];
const all = Array.from({ length: 1440 }, (_, seed) => {
  const [category, level, range] = [VOCAL_CATEGORIES[seed % 3], LEVELS[seed % 4], RANGES[Math.floor(seed / 12) % 10]];
  return buildVocalTest({ category, level, range, seed }).map((question) => ({
    ...question,
    category,
    level,
    range,
    seed,
  }));
}).flat();
const offenders = (isWrong) => all.filter(isWrong).map(({ seed, id }) => `seed ${seed}, question ${id}`);

test('in over 10,000 questions every target lies inside the range', () => {
  expect(all.length).toBeGreaterThan(10_000);
  expect(
    offenders(({ pitch, range }) => pitch.length === 0 || pitch.some((midi) => midi < range.low || midi > range.high)),
  ).toEqual([]);
});

test('the targets are what the task names, spelled by its formula', SLOW, () => {
  const wrong = offenders(({ category, item, pitch, notes, direction, task, key }) => {
    if (notes.map((name) => toMidi(parsePitch(name))).join() !== pitch.join()) return true;
    if (pitch.length > 1 && pitch[1] > pitch[0] !== (direction === 'up')) return true;
    if (task === 'degree')
      return (pitch[0] - toMidi({ ...keyTonic(key), octave: 0 })) % 12 !== [0, 2, 4, 5, 7, 9, 11][item - 1];
    if (category === 'pitches')
      return pitch.slice(1).some((midi, index) => ![1, 2].includes(Math.abs(midi - pitch[index])));
    const name = itemName(category, item);
    return !namesFitting(category, pitch).includes(name) || !listedSpelling(category, name, notes);
  });
  expect(wrong).toEqual([]);
});

test('the prompt gives what its task promises, and the notation holds the targets', SLOW, () => {
  const read = new Map();
  const wrong = offenders(({ task, prompt, pitch, abc_pitch }) => {
    const promised = { echo: pitch, 'from-first': pitch.slice(0, 1), 'from-chord': pitch.toSorted((a, b) => a - b) }[
      task
    ];
    if (promised && prompt.flatMap(({ midi }) => midi).join() !== promised.join()) return true;
    if (!read.has(abc_pitch)) read.set(abc_pitch, toTimeline(readAbc(abc_pitch).score).notes);
    return (
      read
        .get(abc_pitch)
        .map(({ midi }) => midi)
        .join() !== pitch.join()
    );
  });
  expect(wrong).toEqual([]);
});

test('beginners get 50 cents and the middle fifth of their range', () => {
  expect(offenders(({ level, tolerance_cents }) => tolerance_cents !== (level === 'easy' ? 50 : 30))).toEqual([]);
  expect(
    offenders(
      ({ category, level, pitch, range }) =>
        category === 'pitches' && level === 'easy' && Math.abs(pitch[0] - (range.low + range.high) / 2) > 4,
    ),
  ).toEqual([]);
});

test('another range keeps the questions of a test, and one under a fifth is refused', () => {
  const items = (range) =>
    buildVocalTest({ category: 'intervals', level: 'hard', seed: 7, range }).map(({ item }) => item);
  expect(items(VOICE_RANGES.bass)).toEqual(items(VOICE_RANGES.soprano));
  expect(() => items({ low: 60, high: 66 })).toThrow('at least a fifth');
});
