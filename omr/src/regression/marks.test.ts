import { describe, test } from 'vitest';
import { tune } from './engrave';
import { expectToRead } from './read';

describe('repeats', () => {
  test('repeat signs, also back to back', async () => {
    await expectToRead(tune('M:2/4; K:C', 'C2 E2 |: G2 A2 | G4 :: c2 B2 | A2 B2 :| c4 |]'));
  });

  test('a repeat sign at the start of a system', async () => {
    await expectToRead(tune('M:3/4; K:D', 'D2 F2 A2 | B2 c2 d2 |: e2 c2 A2 | d6 :|'), { breaks: [2] });
  });

  test('first and second endings', async () => {
    await expectToRead(tune('M:2/4; K:G', 'G2 B2 | d2 c2 |1 B2 G2 | A4 :|2 B2 A2 || G4 |]'));
  });

  test('segno and coda signs', async () => {
    await expectToRead(tune('M:2/4; K:C', 'C2 E2 | !segno! G2 A2 | G2 F2 | E2 D2 || !coda! F2 D2 | C4 |]'));
  });
});

describe('signs at notes', () => {
  test('an octave line above', async () => {
    await expectToRead(tune('M:4/4; K:C', "c2 e2 g2 e2 | [r:8va] c'2 e'2 g'2 f'2 | e'2 d'2 [r:loco] g2 e2 | c8 |]"));
  });

  test('an octave line below', async () => {
    const bars = 'C,2 G,,2 E,2 C,2 | [r:8vb] C,,2 G,,,2 A,,,2 B,,,2 | [r:loco] C,8 |]';
    await expectToRead(tune('M:4/4; K:C clef=bass', bars));
  });

  test('an octave line over one chord', async () => {
    await expectToRead(tune('M:4/4; K:C', "c2 e2 g2 e2 | g4 [r:8va] [c'e'g']4 [r:loco] | c8 |]"));
  });

  test('an octave line that high notes have pushed nearer to the staff above', async () => {
    const music = tune(
      'M:4/4; %%score 1 2; K:C',
      'V:1',
      'c8 | d4 e4 | c8 |]',
      'V:2',
      "c2 e2 g2 e2 | [r:8va] c''2 e''2 g''2 f''2 [r:loco] | c8 |]",
    );
    await expectToRead(music, { verovio: { spacingStaff: 4 } });
  });

  test('fermatas over notes and rests', async () => {
    await expectToRead(tune('M:4/4; K:F', 'F2 A2 Hc4 | B2 G2 Hz2 E2 | HF8 |]'));
  });

  test('dynamics', async () => {
    await expectToRead(tune('M:2/4; K:C', '!pp!G2 A2 | !p!B2 c2 | !mp!d2 B2 | !mf!c2 A2 | !f!G2 B2 | !ff!c4 |]'));
  });

  test('staccato dots are not dots of length', async () => {
    await expectToRead(tune('M:3/4; K:G', '.G2 .A2 .c2 | .d.e .d.B G2 | A3 .F .D2 | G6 |]'));
  });

  test('accents and tenutos', async () => {
    await expectToRead(tune('M:3/4; K:C', '!>!E2 G2 !>!e2 | !tenuto!d2 !tenuto!F2 G2 | !>!c6 |]'));
  });

  test('fingerings are not tuplets', async () => {
    const fingers = [1, 3, 5, 4, 3, 2];
    let count = 0;
    const finger = () =>
      `<notations><technical><fingering>${fingers[count++ % 6]}</fingering></technical></notations></note>`;
    await expectToRead(tune('M:6/8; K:C', 'CEG FED | EGc BAG | c6 |]'), {
      editXml: (xml) => xml.replaceAll('</note>', finger),
    });
  });
});
