import { describe, expect, test } from 'vitest';
import { engrave, tune } from './engrave';
import { join } from './pictures';
import { expectPagesToRead, expectToRead } from './read';

describe('clefs', () => {
  test.each([
    ['treble', 'F2 Ac B2 G2 | E2 C2 f2 a2 | g2 ec F4 |]'],
    ['bass', 'F,2 A,C B,2 G,2 | E,2 C,2 F,,2 E,,2 | G,,2 C,E, F,4 |]'],
    ['alto', 'F,2 A,C B,2 G,2 | E2 C2 F2 A2 | G2 EC F4 |]'],
    ['tenor', 'F,2 A,C B,2 G,2 | E,2 C2 F2 D2 | G,2 EC F,4 |]'],
    ['treble-8', 'F2 Ac B2 G2 | E2 c2 f2 a2 | g2 ec F4 |]'],
  ])('%s', async (clef, bars) => {
    await expectToRead(tune(`M:4/4; K:F clef=${clef}`, bars));
  });

  test('a change at a bar line holds on the next system', async () => {
    const music = tune(
      'M:3/4; K:G',
      'B2 G2 D2 | E2 FG A2 | [K:clef=bass] D,2 F,2 A,2 | G,2 B,,2 D,2 | C,2 D,2 D,2 | G,,6 |]',
    );
    await expectToRead(music, { breaks: [3] });
  });

  test('a change inside a bar', async () => {
    await expectToRead(tune('M:4/4; K:C clef=bass', 'C,2 E,2 G,2 C2 | B,2 D2 [K:clef=treble] G2 B2 | c2 G2 E4 |]'));
  });
});

describe('keys and accidentals', () => {
  test.each(['D', 'B', 'Eb', 'Gb'])('%s major', async (key) => {
    await expectToRead(tune(`M:4/4; K:${key}`, 'D2 E2 F2 G2 | A2 B2 c2 e2 | d8 |]'));
  });

  test('a change from flats to sharps', async () => {
    await expectToRead(tune('M:2/4; K:Bb', 'B2 e2 | c2 F2 || [K:A] c2 G2 | F2 e2 | A4 |]'));
  });

  test('a cancellation by naturals alone', async () => {
    const music = tune('M:2/4; K:A', 'c2 F2 | G2 A2 || [K:C] c2 G2 | F2 D2 | C4 |]');
    await expectToRead(music, { editXml: (xml) => xml.replace('<fifths>0', '<cancel>3</cancel><fifths>0') });
  });

  test('a key printed on the first system only', async () => {
    const [first, second] = ['E2 G2 B2 A2 | G2 e2 B4 | c2 A2 F2 B2 |', 'A2 c2 e2 B2 | G2 A2 B2 D2 | E8 |]'];
    const page = join([await engrave(tune('M:4/4; K:Eb', first)), await engrave(tune('M:none; K:C', second))]);
    await expectPagesToRead([page], tune('M:4/4; K:Eb', first + second));
  });

  test('an accidental lasts to the bar line, in its own octave', async () => {
    await expectToRead(tune('M:4/4; K:G', '^c2 d2 c2 C2 | c2 =F2 _B2 F2 | F2 B2 G4 |]'));
  });

  test('double sharps and double flats', async () => {
    await expectToRead(tune('M:3/4; K:C', '^G2 ^^F2 G2 | _A2 __B2 A2 | G6 |]'));
  });
});

describe('metres', () => {
  test.each([
    ['C', 'G2 A2 B2 c2 | d4 B4 | G8 |]'],
    ['C|', 'G4 B4 | d2 c2 B2 A2 | G8 |]'],
    ['3/2', 'G4 B4 d4 | c8 A4 | G12 |]'],
    ['5/4', 'G2 B2 d2 c4 | B2 A2 F2 G4 |]'],
    ['3/8', 'GAB | d2 B | cAF | G3 |]'],
    ['6/8', 'GAB d2 B | c3 AGF | G6 |]'],
    ['9/8', 'GAB d2 B c3 | AGF G3 G3 |]'],
    ['12/8', 'GAB d2 B c3 AGF | G6 D3 G3 |]'],
  ])('%s', async (metre, bars) => {
    await expectToRead(tune(`M:${metre}; K:G`, bars));
  });

  test('changes, also to a metre of the same length', async () => {
    await expectToRead(tune('M:2/4; K:C', 'c2 G2 | [M:3/4] A2 Bc d2 | [M:6/8] edc B2 G | [M:4/4] c8 |]'));
  });

  test('a change announced at the end of a system adds no bar', async () => {
    const music = tune('M:4/4; K:F', 'F2 A2 c2 A2 | G2 B2 A4 | [M:3/4] c2 B2 G2 | A2 G2 E2 | F6 |]');
    const score = await expectToRead(music, { breaks: [2] });
    expect(score.bars.map(({ metre }) => metre?.beats)).toEqual([4, undefined, 3, undefined, undefined]);
  });
});
