import { expect, test } from 'vitest';
import { readAbc } from '../../../abc-reader';
import { check, toNumber, toTimeline } from '../../../score';
import { INSTRUMENTS, keyTonic, midiRange, noteName, pitchName, toMidi, VOICE_RANGES } from '../../../theory';
import { buildWarmUp } from './build-warm-up';
import { compassOf } from './performers';
import { toPracticeExercise } from './practice-exercise';

const SESSIONS = ['scales', 'arpeggio'].flatMap((category) => ['easy', 'hard'].map((level) => ({ category, level })));
const build = (request) => buildWarmUp({ category: 'scales', level: 'easy', transposition: null, seed: 1, ...request });
const staffOf = (exercise, option = 0) => exercise.options[option].score.parts[0].staves[0];
const eventsOf = (staff) => staff.measures.flatMap(({ voices }) => voices[0].events);
const melodyOf = (staff) => eventsOf(staff).flatMap(({ notes }) => (notes?.length === 1 ? [notes[0].pitch] : []));
const names = (exercise) => melodyOf(staffOf(exercise)).map(pitchName).join(' ');

const PERFORMERS = [
  ...INSTRUMENTS.map(({ id }) => ({ instrument: id })),
  ...[...Object.values(VOICE_RANGES), midiRange('A3', 'A4')].map((voice) => ({ voice })),
];

test('for everyone, exercises stay in range, fill their bars and end on a long tonic', () => {
  const faults = [];
  PERFORMERS.forEach((performer, who) => {
    // Singers take all four kinds of session, and each instrument one.
    const sessions = 'voice' in performer ? SESSIONS : [SESSIONS[who % 4]];
    sessions.forEach((session, at) => {
      const transposition = (who + at) % 3 ? ((who + 5 * at) % 12) - 4 : null;
      const exercises = build({ ...session, performer, transposition, seed: 10 * who + at });
      expect(exercises).toHaveLength(20);
      exercises.forEach((exercise, index) => {
        const { range } = compassOf(performer, (session.level === 'hard' ? 2 : 0) + Math.floor(index / 10), index);
        const option = (index + who) % 3;
        const staff = staffOf(exercise, option);
        const melody = melodyOf(staff);
        const key = staff.measures.findLast((measure) => measure.key)?.key ?? staff.key;
        const found = [
          ...check(exercise.options[option].score).map(({ code }) => code),
          melody.some((pitch) => toMidi(pitch) < range.low || toMidi(pitch) > range.high) && 'out of range',
          noteName(melody.at(-1)) !== noteName(keyTonic(key)) && 'does not end on the tonic',
          toNumber(eventsOf(staff).at(-1).duration) < 0.5 && 'ends short',
        ];
        faults.push(...found.filter(Boolean).map((fault) => `${JSON.stringify(performer)} ${exercise.id}: ${fault}`));
      });
    });
  });
  expect(faults).toEqual([]);
});

test('a seed repeats its session, and another seed changes it', () => {
  expect(build({ seed: 7 })).toEqual(build({ seed: 7 }));
  expect(build({ seed: 7 }).map(names)).not.toEqual(build({ seed: 8 }).map(names));
});

test('a chosen key holds for every exercise, spelled by theory', () => {
  const session = build({ transposition: 6, performer: { instrument: 'flute' } });
  expect(new Set(session.map(({ key }) => noteName(keyTonic(key))))).toEqual(new Set(['F#']));
  const scale = (id) => session.find(({ figure }) => figure.shape === 'scale' && figure.scale === id);
  expect(names(scale('major'))).toContain('F#4 G#4 A#4 B4 C#5 D#5 E#5 F#5 E#5');
  expect(names(scale('melodic-minor'))).toContain('C#5 D#5 E#5 F#5 E5 D5 C#5');
  expect([scale('major').key.fifths, scale('melodic-minor').key.fifths]).toEqual([6, 3]);
});

test.each(SESSIONS)('in one key, no $level $category exercise comes twice at one tempo', (session) => {
  for (const performer of [{ instrument: 'piano' }, { voice: VOICE_RANGES.soprano }]) {
    const exercises = build({ ...session, performer, transposition: 0 });
    expect(new Set(exercises.map((exercise) => JSON.stringify([exercise.figure, exercise.bpm]))).size).toBe(20);
  }
});

test('a beginner on the violin starts in G, D and A, and a pianist changes hands', () => {
  const violin = build({ performer: { instrument: 'violin' } }).slice(0, 10);
  expect(new Set(violin.map(({ key }) => noteName(keyTonic(key))))).toEqual(new Set(['G', 'D', 'A']));
  const [right, left] = build({});
  expect([right.hand, staffOf(right).clef.sign, left.hand, staffOf(left).clef.sign]).toEqual([
    'right',
    'G',
    'left',
    'F',
  ]);
});

test('an octave of span is dropped before the range is left', () => {
  const last = (instrument) => build({ level: 'hard', transposition: 7, performer: { instrument } }).at(-1);
  expect([last('violin').figure.octaves, last('viola').figure.octaves, last('guitar').figure.octaves]).toEqual([
    3, 1, 2,
  ]);
  expect(staffOf(last('viola')).clef).toEqual({ sign: 'C', line: 3 });
});

test('the last ten of a hard session go round the circle of fifths', () => {
  const fifths = build({ level: 'hard' })
    .slice(10)
    .map(({ key }) => key.fifths);
  expect(fifths.slice(1).map((next, at) => (next - fifths[at] + 12) % 12)).toEqual(Array(9).fill(1));
});

test('a singer hums first, hears each chord, rises by semitones and turns at the top', () => {
  const [hum, , , octave] = build({ transposition: 2, performer: { voice: VOICE_RANGES.soprano } });
  expect(hum.syllable).toBe('mm');
  expect(names(hum)).toMatch(/^D4 E4 F#4 E4 D4 Eb4 F4 G4 F4 Eb4 E4/);
  const chords = eventsOf(staffOf(octave)).filter(({ notes }) => notes?.length === 3);
  expect(chords.map(({ notes }) => pitchName(notes[0].pitch))).toEqual(['D4', 'Eb4', 'E4', 'F4', 'F#4', 'G4']);

  const turning = build({ transposition: 5, performer: { voice: VOICE_RANGES.soprano } })[3];
  const roots = eventsOf(staffOf(turning)).filter(({ notes }) => notes?.length === 3);
  expect(roots.map(({ notes }) => noteName(notes[0].pitch))).toEqual(['F', 'F#', 'G', 'F#', 'F', 'E']);
});

test.each(['scales', 'arpeggio'])('the chord that leads a singer into hard %s agrees with the figure', (category) => {
  const classOf = (pitch) => toMidi(pitch) % 12;
  // A shorter figure leaves out some of its chord.
  const wide = build({ category, level: 'hard', performer: { voice: VOICE_RANGES.soprano } }).slice(4);
  for (const exercise of wide) {
    const staff = staffOf(exercise);
    const firstRound = exercise.options[0].score.bars.findIndex(({ barline }) => barline) + 1;
    const sung = melodyOf({ measures: staff.measures.slice(0, firstRound) }).map(classOf);
    const chord = eventsOf(staff)[0].notes.map(({ pitch }) => classOf(pitch));
    expect(sung, JSON.stringify(exercise.figure)).toEqual(expect.arrayContaining(chord));
  }
});

test('the ABC that the API serves reads back as the same music', () => {
  for (const exercise of build({ category: 'arpeggio', level: 'hard', performer: { instrument: 'cello' } })) {
    toPracticeExercise(exercise).options.forEach(({ abc }, option) => {
      const heard = (score) => toTimeline(score).notes.map(({ midi, startSeconds }) => [midi, startSeconds.toFixed(4)]);
      expect(heard(readAbc(abc).score)).toEqual(heard(exercise.options[option].score));
    });
  }
});
