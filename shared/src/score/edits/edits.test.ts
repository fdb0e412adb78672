import { expect, test } from 'vitest';
import { BASS_CLEF, pitchName, TREBLE_CLEF } from '../../theory';
import { formatFraction, fraction } from '../fraction';
import { buildScore, note, rest, TRIPLET } from '../testing/build-score';
import * as edits from '.';

const at = (bar, event, head = 0, staff = 0) => ({ address: { part: 0, staff, bar, voice: 0, event }, note: head });
const top = (bar) => ({ part: 0, staff: 0, bar });
const describeEvent = ({ kind, notes, duration }) =>
  `${notes?.map(({ pitch, tie }) => pitchName(pitch) + (tie ? '-' : '')).join('+') ?? kind}:${formatFraction(duration)}`;
const music = (score, staff = 0) =>
  score.parts[0].staves[staff].measures.map(({ voices }) => voices[0].events.map(describeEvent).join(' ')).join(' | ');
const pitches = (score) => music(score).replace(/:\S+/g, '');
const reasons = (score) => score.bars.map(({ doubts = [] }) => doubts.map(({ reason }) => reason).join());
const quarters = (names) => names.split(' ').map((name) => note(name));
const tune = (...bars) => buildScore(bars.map(quarters));

test('a moved note takes the accidental in force on its new line', () => {
  const score = edits.setKey(tune('C#5 E4 B4 G4'), 0, 1);
  expect(pitches(edits.stepPitch(score, at(0, 1), 1).score)).toBe('C#5 F#4 B4 G4');
  expect(pitches(edits.stepPitch(score, at(0, 2), 1).score)).toBe('C#5 E4 C#5 G4');
  expect(pitches(edits.stepPitch(score, at(0, 0), -7).score)).toBe('C#4 E4 B4 G4');
  expect(pitches(edits.setLetter(score, at(0, 3), 'D').score)).toBe('C#5 E4 B4 D4');
});

test('tied notes move together, and a head passes over its neighbour in the chord', () => {
  const score = buildScore([[note('E4- F4', 1)], [note('E4', 1)]]);
  const { score: moved, spot } = edits.stepPitch(score, at(0, 0), 1);
  expect([pitches(moved), spot.note]).toEqual(['F4+G4- | G4', 1]);
});

test('an accidental holds to the next sign or the bar line, and over a tie', () => {
  expect(pitches(edits.setAccidental(tune('F4 F5 F4 F4-', 'F4 F4'), at(0, 0), 1).score)).toBe(
    'F#4 F5 F#4 F#4- | F#4 F4',
  );
  expect(pitches(edits.setAccidental(tune('B4 B4 B#4 B4'), at(0, 0), -1).score)).toBe('Bb4 Bb4 B#4 B4');
});

test('a tie needs the same line or space after it, and carries its accidental there', () => {
  const score = tune('G4 A4 B4 F#4', 'F4');
  expect(edits.toggleTie(score, at(0, 0)).score).toBe(score);
  const tied = edits.toggleTie(score, at(0, 3)).score;
  expect(pitches(tied)).toBe('G4 A4 B4 F#4- | F#4');
  expect(pitches(edits.toggleTie(tied, at(0, 3)).score)).toBe('G4 A4 B4 F#4 | F#4');
});

test('mending a bar that is too long shortens its padding and its silent staves, and clears its mark', () => {
  const doubts = [{ reason: 'bar-too-long', confidence: 0.2 }];
  const score = buildScore(
    [[note('C4', 2), ...quarters('D4 E4 F4')]],
    [{ doubts }],
    [[rest(1, { duration: fraction(5, 4) })]],
  );
  score.parts[0].staves[0].measures[0].voices.push({
    events: [note('A3', 1), { kind: 'gap', duration: fraction(1, 4) }],
  });
  const mended = edits.setLength(score, at(0, 0), fraction(1, 4)).score;
  expect([edits.resolveOnce(mended).bars[0].length, music(mended, 1)]).toEqual([fraction(1), 'rest:1/1']);
  expect(reasons(mended)).toEqual(['']);
  expect(reasons(edits.setDots(mended, at(0, 1), 1).score)).toEqual(['bar-too-long']);
  expect(reasons(edits.deleteNote(mended, at(0, 1)).score)).toEqual(['']);
});

test('a correction settles only the doubts that it answers', () => {
  const doubts = [
    { reason: 'pitch-unclear', confidence: 0.4, part: 0, staff: 0 },
    { reason: 'note-unclear', confidence: 0.4, part: 0, staff: 1 },
    { reason: 'rhythm-guessed', confidence: 0.4 },
  ];
  const score = buildScore([[note('C4', 1)]], [{ doubts }], [[note('C3', 1)]]);
  expect(reasons(edits.stepPitch(score, at(0, 0), 1).score)).toEqual(['note-unclear,rhythm-guessed']);
  expect(reasons(edits.settleDoubts(score, 0))).toEqual(['']);
});

test('three notes become a triplet and back, and a note in one keeps its ratio', () => {
  const score = buildScore([[note('C4', 8), note('D4', 8), note('E4', 8), note('F4', 2, { dots: 1 })]]);
  const triplet = edits.toggleTriplet(score, at(0, 0)).score;
  expect(music(triplet)).toBe('C4:1/12 D4:1/12 E4:1/12 F4:3/4');
  expect(music(edits.toggleTriplet(triplet, at(0, 2)).score)).toBe(music(score));
  expect(
    edits.placedAt(edits.setLength(triplet, at(0, 1), fraction(1, 4)).score, at(0, 1).address).event,
  ).toMatchObject({
    duration: fraction(1, 6),
    tuplet: TRIPLET,
  });
});

test('a deleted note hands its syllable on, and the last one leaves a whole-bar rest', () => {
  const lyrics = [{ verse: 1, text: 'Ky', hyphen: true }];
  const { score } = edits.deleteNote(buildScore([[note('C4', 8, { lyrics }), note('D4', 1)]]), at(0, 0));
  expect(edits.placedAt(score, at(0, 0).address).event).toEqual(note('D4', 1, { lyrics }));
  const silent = edits.deleteNote(score, at(0, 0)).score;
  expect(edits.placedAt(silent, at(0, 0).address).fillsBar).toBe(true);
  expect(music(edits.insertEvent(silent, at(0, 0), 'note', 'after').score)).toBe('B4:1/4');
});

test('a misread clef is corrected up to the next one, with the heads and accidentals as printed', () => {
  const score = tune('E4 G#4 G#4 B4', 'F4', 'C4');
  score.parts[0].staves[0].key = { fifths: -1 };
  score.parts[0].staves[0].measures[1].clef = TREBLE_CLEF;
  score.parts[0].staves[0].measures[2].clef = { sign: 'C', line: 3 };
  expect(pitches(edits.setClef(score, top(0), BASS_CLEF))).toBe('G2 B#2 B#2 D3 | A2 | C4');
  expect(pitches(edits.setClef(score, top(1), { ...TREBLE_CLEF, octave: -1 }))).toBe('E4 G#4 G#4 B4 | F3 | C4');
  expect(pitches(edits.setClef(tune('E4 F4 G4 A4'), top(0), BASS_CLEF, fraction(1, 2)))).toBe('E4 F4 B2 C3');
});

test('a misread key changes the notes that have no accidental of their own', () => {
  const score = tune('F4 C5 Cb5 Cb5', 'C5 B4 F4 F4-', 'F4 F4');
  score.parts[0].staves[0].measures[2].key = { fifths: -1 };
  expect(pitches(edits.setKey(score, 0, 2))).toBe('F#4 C#5 Cb5 Cb5 | C#5 B4 F#4 F#4- | F#4 F4');
});

test('the right metre clears the marks of the bars that it explains', () => {
  const short = { doubts: [{ reason: 'bar-too-short', confidence: 0.1 }] };
  const silence = [rest(1, { wholeBar: true })];
  const score = buildScore([quarters('C4 D4 E4'), silence, quarters('C4 D4 E4 F4')], [short]);
  const waltz = edits.setMetre(score, 0, { beats: 3, beatType: 4 });
  expect(reasons(waltz)).toEqual(['', '', 'bar-too-long']);
  expect(edits.resolveOnce(waltz).bars[1].length).toEqual(fraction(3, 4));
});

test('signs stay at the ends of the piece when bars come and go there', () => {
  const score = buildScore([quarters('C4'), quarters('D4')], [{ repeatStart: true }, { barline: 'final' }]);
  const longer = edits.insertBar(edits.insertBar(score, 1, 'after'), 0, 'before');
  expect(longer.bars).toEqual([
    { id: 'b4', metre: { beats: 4, beatType: 4 }, repeatStart: true },
    { id: 'b1' },
    { id: 'b2' },
    { id: 'b3', barline: 'final' },
  ]);
  expect(edits.deleteBar(edits.deleteBar(longer, 3), 0)).toEqual(score);
});

test('a missed bar line is drawn through all staves, but not through a note', () => {
  const score = buildScore([[note('C4', 1), note('D4', 1)]], [], [[rest(1, { wholeBar: true })]]);
  expect(edits.splitBar(score, 0, fraction(1, 2))).toBe(score);
  const split = edits.splitBar(score, 0, fraction(1));
  expect([music(split), music(split, 1)]).toEqual(['C4:1/1 | D4:1/1', 'rest:1/1 | rest:1/1']);
  expect(reasons(edits.joinBars(split, 0))).toEqual(['bar-too-long']);
});

test('the selection follows a singer through chords, and goes down through heads and staves', () => {
  const score = buildScore([[note('C4 E4', 2), note('D4 F4 A4', 2)], [note('G4', 1)]], [], [[note('C3', 1)], []]);
  expect(edits.neighbourSpot(score, at(0, 0, 1), 1)).toEqual(at(0, 1, 2));
  expect(edits.neighbourSpot(score, at(1, 0), -1)).toEqual(at(0, 1, 0));
  expect(edits.neighbourSpot(score, at(1, 0), 1)).toEqual(at(1, 0));
  expect(edits.spotAcross(score, at(0, 1, 1), 1)).toEqual(at(0, 1, 0));
  expect(edits.spotAcross(score, at(0, 1, 0), 1)).toEqual(at(0, 0, 0, 1));
  expect(edits.spotAcross(score, at(1, 0), 1)).toEqual(at(1, 0, 0, 1));
});
