import { expect, test } from 'vitest';
import { readAbc } from '../../abc-reader';
import { toTimeline } from '../../score';
import { keyTonic, parsePitch, toMidi } from '../../theory';
import { buildEarTest, buildEarWarmUp, EAR_CATEGORIES, EAR_ITEMS, earItems, LEVELS, rightOption } from './index';
import { listedSpelling, namesFitting } from './testing/listed-theory';

const SLOW = { timeout: 120_000 };
const SEEDS = 50;
const tests = EAR_CATEGORIES.flatMap((category, c) =>
  LEVELS.flatMap((level, l) =>
    Array.from({ length: SEEDS }, (_, index) => {
      const seed = (4 * c + l) * SEEDS + index;
      return { category, level, seed, questions: buildEarTest({ category, level, seed }) };
    }),
  ),
);
const all = tests.flatMap(({ level, seed, questions }) =>
  questions.map((question) => ({ ...question, level, at: `seed ${seed}, question ${question.id}` })),
);
const midiOf = (sound) => sound.flatMap(({ midi }) => midi);
const offenders = (questions, isWrong) => questions.filter(isWrong).map(({ at }) => at);
const asked = (category, level) => all.filter((question) => question.category === category && question.level === level);

/** The notes in playing order, or for a chord from the bottom up. */
function notesOf({ category }, sound) {
  return category === 'chords' ? sound.at(-1).notes : sound.flatMap(({ notes }) => notes);
}

test('in 10,000 questions exactly one option fits the sound, and it is the one marked right', SLOW, () => {
  expect(all).toHaveLength(10_000);
  const wrong = offenders(all, (question) => {
    const heard = notesOf(question, rightOption(question).sound).map((name) => toMidi(parsePitch(name)));
    const fitting = question.options.filter((option) =>
      question.category === 'pitches'
        ? option.midi_value % 12 === heard[0] % 12
        : namesFitting(question.category, heard).includes(option.label),
    );
    return fitting.length !== 1 || !fitting[0].is_correct || question.options.filter((o) => o.is_correct).length !== 1;
  });
  expect(wrong).toEqual([]);
});

test('the notation of each question plays the same notes as its sound', SLOW, () => {
  const distinct = [...new Map(all.map((question) => [question.abc, question])).values()];
  const wrong = offenders(distinct, (question) => {
    const sound = [...question.lead_in, ...rightOption(question).sound];
    const { notes, durationSeconds } = toTimeline(readAbc(question.abc).score);
    const seconds = sound.reduce((sum, step) => sum + step.seconds, 0);
    return notes.map(({ midi }) => midi).join() !== midiOf(sound).join() || Math.abs(durationSeconds - seconds) > 1e-6;
  });
  expect(wrong).toEqual([]);
});

test('every option is spelled by its listed formula', SLOW, () => {
  const wrong = offenders(all, (question) =>
    question.options.some(({ label, sound }) => {
      const notes = notesOf(question, sound);
      const keepsPitch = sound.every(
        (step) => step.notes.map((name) => toMidi(parsePitch(name))).join() === step.midi.join(),
      );
      return !keepsPitch || (question.category !== 'pitches' && !listedSpelling(question.category, label, notes));
    }),
  );
  expect(wrong).toEqual([]);
});

test('a pitch is the degree it is labelled as, and walks to the tonic of its cadence', () => {
  const MAJOR = [0, 2, 4, 5, 7, 9, 11];
  const inKey = all.filter(({ key }) => key);
  const wrong = offenders(inKey, (question) => {
    const { value, sound } = rightOption(question);
    const tonic = toMidi({ ...keyTonic(question.key), octave: 0 });
    const degree = MAJOR[value.at(-1) - 1] + ({ b: -1, '#': 1 }[value[0]] ?? 0);
    const aboveTonic = [sound[0], question.resolution[0], question.resolution.at(-1), question.lead_in[3]];
    return aboveTonic.map(({ midi }) => (midi[0] - tonic) % 12).join() !== [degree, degree, 0, 0].join();
  });
  expect([inKey.length > 1500, wrong]).toEqual([true, []]);
});

test('the flat sixth goes home by way of the fifth, in major and in minor', () => {
  const asked = all.filter((question) => question.key && rightOption(question).value === 'b6');
  const walks = asked.map(({ resolution }) => resolution.map(({ midi }) => midi[0] - resolution[0].midi[0]).join());
  expect(new Set(asked.map(({ key }) => key.mode))).toEqual(new Set(['major', 'minor']));
  expect(new Set(walks)).toEqual(new Set(['0,-1,4']));
});

test('no sound is asked twice running, and the expert hears A once', () => {
  for (const { level, questions, seed } of tests) {
    const sounds = questions.map((question) => JSON.stringify(rightOption(question).sound.map(({ midi }) => midi)));
    expect(
      sounds.filter((sound, index) => sound === sounds[index - 1]),
      `seed ${seed}`,
    ).toEqual([]);
    const references = questions.filter(({ style }) => style === 'absolute').map(({ lead_in }) => midiOf(lead_in));
    if (level === 'expert' && references.length > 0) expect([references[0], references.flat()]).toEqual([[69], [69]]);
  }
});

test.each(LEVELS)('the %s level asks all of its syllabus and nothing else, on evenly used buttons', (level) => {
  for (const category of Object.keys(EAR_ITEMS)) {
    const questions = asked(category, level);
    expect(new Set(questions.map((question) => rightOption(question).value))).toEqual(
      new Set(earItems(category, level)),
    );
    expect(buildEarWarmUp({ category, level })[0].examples).toHaveLength(earItems(category, level).length);
    const notes = questions.flatMap((question) => midiOf(rightOption(question).sound));
    expect([Math.min(...notes) >= 36, Math.max(...notes) <= 96]).toEqual([true, true]);
    if (category === 'pitches') continue;

    const buttons = LEVELS.indexOf(level) + 3;
    expect(new Set(questions.map(({ options }) => new Set(options.map(({ value }) => value)).size))).toEqual(
      new Set([buttons]),
    );
    for (let position = 0; position < buttons; position++) {
      const share = questions.filter(({ options }) => options[position].is_correct).length / questions.length;
      expect(Math.abs(share - 1 / buttons)).toBeLessThan(0.04);
    }
  }
});

test('half of a test asks what its level adds, and a mixed one two or three of each kind', () => {
  for (const { category, level, questions } of tests) {
    const count = (matches) => questions.filter(matches).length;
    if (category === 'mixed') {
      for (const topic of Object.keys(EAR_ITEMS))
        expect([2, 3]).toContain(count((question) => question.category === topic));
    } else if (category === 'chords' && level !== 'easy') {
      expect(count((question) => EAR_ITEMS.chords[level].includes(rightOption(question).value))).toBe(5);
    }
  }
});

test('a seed always gives the same test, and another seed another', () => {
  const [first, second] = tests;
  expect(buildEarTest(first)).toEqual(first.questions);
  expect(second.questions).not.toEqual(first.questions);
});

test('a missed item is in every test, about twice as often, beside what it was taken for', () => {
  const review = [{ category: 'intervals', item: 'P5', mistaken_for: ['P4'] }];
  const fifths = (options) =>
    Array.from({ length: 100 }, (_, seed) =>
      buildEarTest({ category: 'intervals', level: 'medium', seed, ...options }).filter(
        (question) => rightOption(question).value === 'P5',
      ),
    );
  const [plain, leaning] = [fifths({}), fifths({ review })];
  expect(leaning.flat().length / plain.flat().length).toBeCloseTo(2, 0);
  expect(leaning.every((questions) => questions.length > 0)).toBe(true);
  expect(
    leaning.flat().every(({ options, is_review }) => is_review && options.some(({ value }) => value === 'P4')),
  ).toBe(true);
});
