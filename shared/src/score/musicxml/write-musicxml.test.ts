import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { BASS_CLEF } from '../../theory';
import { fraction } from '../fraction';
import { buildScore, note, TRIPLET } from '../testing/build-score';
import { noteDifferences, notesOfMusicXml, notesOfScore } from '../testing/printed-notes';
import { randomScore } from '../testing/random-score';
import { writeMusicXml } from './write-musicxml';

function find(score, name, attribute) {
  const found = [...new DOMParser().parseFromString(writeMusicXml(score), 'text/xml').getElementsByTagName(name)];
  return found.map((node) => (attribute ? node.getAttribute(attribute) : node.textContent.replace(/\s+/g, ' ').trim()));
}

test('every note keeps its pitch, onset and length, whatever is wrong with the score', () => {
  for (let seed = 0; seed < 40; seed++) {
    const score = randomScore(seed, true);
    expect(noteDifferences(notesOfScore(score), notesOfMusicXml(writeMusicXml(score)), 1e-9), `seed ${seed}`).toEqual(
      [],
    );
  }
});

test('markup in a title or lyric stays text', () => {
  const score = {
    ...buildScore([[note('C4', 1, { lyrics: [{ verse: 1, text: '<i>&"' }] })]]),
    title: '</work>\u0000 & Co',
  };
  expect([find(score, 'work-title'), find(score, 'text')]).toEqual([['</work> & Co'], ['<i>&"']]);
});

test('accidentals are printed where a reader needs them', () => {
  const score = buildScore([
    [note('F#4'), note('F#4'), note('F4'), note('Bb4-')],
    [note('Bb4', 2), note('Bb4', 2)],
  ]);
  expect(find(score, 'accidental')).toEqual(['sharp', 'natural', 'flat', 'flat']);
});

test('a tie or slur with no other end is left out', () => {
  const score = buildScore([[note('C4-', 2, { slurEnds: 1 }), note('D4-', 2, { slurStarts: 1 })], [note('D4', 1)]]);
  expect([find(score, 'tie', 'type'), find(score, 'slur')]).toEqual([['start', 'stop'], []]);
});

test('an incomplete triplet is closed with an invisible rest', () => {
  const score = buildScore(
    [[note('C4', 2), note('D4', 4, { tuplet: TRIPLET }), note('E4', 4, { tuplet: TRIPLET })]],
    [],
    [[note('C3', 1)]],
  );
  expect(find(score, 'tuplet', 'type')).toEqual(['start', 'stop']);
  expect(find(score, 'note', 'print-object').slice(0, 4)).toEqual([null, null, null, 'no']);
});

test('only changes of clef, key and metre are written', () => {
  const score = buildScore(
    [[note('C4', 1)], [note('C4', 2), note('C3', 2)]],
    [{}, { metre: { beats: 4, beatType: 4 } }],
  );
  const [staff] = score.parts[0].staves;
  Object.assign(staff.measures[1], {
    clef: staff.clef,
    key: staff.key,
    clefChanges: [{ at: fraction(1, 2), clef: BASS_CLEF }],
  });
  expect([find(score, 'clef'), find(score, 'key'), find(score, 'time')]).toEqual([['G 2', 'F 4'], ['0'], ['4 4']]);
});

test('endings, repeats, syllables and chord symbols use their own elements', () => {
  const sung = (text, hyphen) => [
    note('C4', 1, { lyrics: [{ verse: 1, text, hyphen }], ...(text === 'A' && { chordSymbol: 'Bbm7/F' }) }),
  ];
  const score = buildScore(
    [sung('A', true), sung('ma', true), sung('zing')],
    [{ repeatStart: true }, { ending: [1], repeatEnd: true }, { ending: [2] }],
  );
  expect(find(score, 'ending', 'type')).toEqual(['start', 'stop', 'start', 'discontinue']);
  expect(find(score, 'repeat', 'direction')).toEqual(['forward', 'backward']);
  expect(find(score, 'syllabic')).toEqual(['begin', 'middle', 'end']);
  expect(find(score, 'harmony')).toEqual(['B -1 minor-seventh F 1']);
});
