import { expect, test } from 'vitest';
import { BASS_CLEF, TREBLE_CLEF } from '../theory';
import { noteLength } from './duration';
import { findLines, printedNotesOf } from './lines';
import { buildScore, note, rest } from './testing/build-score';
import { randomScore } from './testing/random-score';
import { toTimeline } from './timeline';

const sung = { lyrics: [{ verse: 1, text: 'la' }] };

function heardByLine(score) {
  const { lines, notes } = toTimeline(score);
  return lines.map(({ id }) => notes.filter((one) => one.lines.includes(id)).map(({ midi }) => midi));
}

function hymn() {
  const score = buildScore(
    [[note('E4 G4', 2, sung), note('F4', 2, sung)], [note('C5', 1, sung)]],
    [],
    [[note('C3 C4', 2), note('A3 F3', 2)], [note('C3 G3', 1)]],
  );
  score.parts[0].staves[0].measures[1].voices.push({ events: [note('F4', 2), note('E4', 2)] });
  return score;
}

function onOwnStaves(clefs, names = [], extra = sung) {
  const score = buildScore([[note('C4', 1, extra)]]);
  const [staff] = score.parts[0].staves;
  return { ...score, parts: clefs.map((clef, i) => ({ name: names[i], staves: [{ ...staff, clef }] })) };
}

test('a hymn has four voices, whether they are printed as chords, with their own stems or in unison', () => {
  expect(findLines(hymn()).map(({ role }) => role)).toEqual(['soprano', 'alto', 'tenor', 'bass']);
  expect(heardByLine(hymn())).toEqual([
    [67, 65, 72],
    [64, 65, 65, 64],
    [60, 57, 55],
    [48, 53, 48],
  ]);
});

test('a stray third voice does not break up the choir', () => {
  const score = hymn();
  score.parts[0].staves[0].measures[1].voices.push({ events: [note('C4', 8)] });
  expect(findLines(score).map(({ role }) => role)).toEqual(['soprano', 'alto', 'tenor', 'bass']);
  expect(heardByLine(score)[1]).toContain(60);
});

test('the heads of a line are found in chords and in voices', () => {
  const heads = printedNotesOf(hymn(), 'p0s0v1').map(({ address, note: index }) => [
    address.bar,
    address.voice,
    address.event,
    index,
  ]);
  expect(heads).toEqual([
    [0, 0, 0, 0],
    [0, 0, 1, 0],
    [1, 1, 0, 0],
    [1, 1, 1, 0],
  ]);
});

test('a voice that rests, or has not come in yet, does not sing along with the other', () => {
  const score = buildScore([
    [note('C5', 2, sung), note('D5', 2)],
    [{ kind: 'gap', duration: noteLength(2) }, note('E5', 2)],
  ]);
  const [first, second] = score.parts[0].staves[0].measures;
  first.voices.push({ events: [rest(2), note('F4', 2)] });
  second.voices.push({ events: [note('G4', 1)] });
  expect(heardByLine(score)).toEqual([
    [72, 74, 76],
    [65, 67],
  ]);
});

test('a piano has two hands: its chords and passing thirds are not voices', () => {
  const melody = [note('C5', 4), note('D5', 4), note('E5', 4), note('D5 F5', 4)];
  const lines = findLines(buildScore([melody], [], [[note('C3 E3 G3', 2), note('C3 G3', 2)]]));
  expect(lines.map(({ id, role }) => [id, role])).toEqual([
    ['p0s0v0', undefined],
    ['p0s1v0', undefined],
  ]);
});

const CHOIR = [TREBLE_CLEF, TREBLE_CLEF, { ...TREBLE_CLEF, octave: -1 }, BASS_CLEF];
test.each([
  ['by its layout', onOwnStaves(CHOIR), 'soprano alto tenor bass'],
  ['by its names', onOwnStaves(CHOIR, ['S.', 'Sopran 2', 'Alto', 'Basso']), 'soprano soprano alto bass'],
  ['but not saxophones', onOwnStaves(CHOIR.slice(0, 2), ['Alto saxophone', 'Tenor sax']), ''],
  ['nor a wind quartet', onOwnStaves([TREBLE_CLEF, TREBLE_CLEF, BASS_CLEF, BASS_CLEF], [], {}), ''],
])('a choir is known %s', (_, score, roles) => {
  expect(
    findLines(score)
      .flatMap(({ role }) => role ?? [])
      .join(' '),
  ).toBe(roles);
});

test('in any score every note belongs to a line of its own staff, so none escapes the mixer', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { lines, notes } = toTimeline(randomScore(seed, true));
    const isOwn = (one, id) =>
      lines.some((line) => line.id === id && line.part === one.part && line.staff === one.staff);
    expect(
      notes.filter((one) => one.lines.length === 0 || !one.lines.every((id) => isOwn(one, id))),
      `seed ${seed}`,
    ).toEqual([]);
  }
});
