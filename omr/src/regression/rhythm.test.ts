import { describe, expect, test } from 'vitest';
import { atBar, engrave, tune } from './engrave';
import { expectToRead, read } from './read';
import { summarise } from './summary';

const hideTuplets = (xml) => xml.replaceAll('<tuplet type="start"', '$& bracket="no" show-number="none"');

describe('note values', () => {
  test('flags, from whole notes to thirty-seconds', async () => {
    await expectToRead(tune('M:4/4; K:C', 'c8 | G4 A2 B c/ d// e// | d F E/ G/ A c4 |]'));
  });

  test('beams, with partial ones', async () => {
    await expectToRead(tune('M:2/4; K:D', 'D/E/F/G/ AB | A>G F/G/A | d/c/B//c//d/ e/fe/ | d4 |]'));
  });

  test('rests', async () => {
    await expectToRead(tune('M:4/4; K:C', 'z4 G2 z2 | z A z/ B/ c z3 d | z8 | c8 |]'));
  });

  test('dots and double dots', async () => {
    await expectToRead(tune('M:4/4; K:F', 'F6 G2 | A3 B c3 d | c7/2 B/ A7/2 G/ | F8 |]'));
  });

  test('chords', async () => {
    await expectToRead(tune('M:4/4; K:C', '[CEG]2 [EGc]2 [FA][GB] [Ace]2 | [D^FA]4 [GBdg]4 | [CEGc]8 |]'));
  });
});

describe('other ways to print notes', () => {
  test('the two notes of a tremolo share the time that each is written with', async () => {
    const music = tune('M:4/4; K:C clef=bass', 'C,2 E,2 G,2 E,2 | G,,2 D,2 A,,2 C,2 | C,8 |]');
    let count = 0;
    const asTremolo = (note) =>
      note
        .replace(
          '<type>quarter</type>',
          '<type>half</type><time-modification><actual-notes>2</actual-notes><normal-notes>1</normal-notes></time-modification>',
        )
        .replace(
          '</note>',
          `<notations><ornaments><tremolo type="${count++ % 2 ? 'stop' : 'start'}">3</tremolo></ornaments></notations></note>`,
        );
    await expectToRead(music, {
      editXml: (xml) =>
        xml.replace(/<measure number="2"[^]*?<\/measure>/, (bar) => bar.replace(/<note[ >][^]*?<\/note>/g, asTremolo)),
    });
  });

  test('shape notes', async () => {
    const shapes = ['M0 -120h295v240h-295z', 'M0 120h295l-148 -250z', 'M0 0l148 -135l147 135l-147 135z'];
    let count = 0;
    const editSvg = (svg) =>
      svg
        .replace(/href="#E0A4[^"]*"/g, () => `href="#shape-${count++ % shapes.length}"`)
        .replace('<defs>', `<defs>${shapes.map((path, index) => `<path id="shape-${index}" d="${path}"/>`).join('')}`);
    await expectToRead(tune('M:3/4; K:G', 'G2 B2 d2 | e3 d cB | A2 F2 DE | G6 |]'), { editSvg });
    expect(count).toBe(11);
  });
});

describe('ties', () => {
  test('within a bar, over a bar line and in chords', async () => {
    await expectToRead(tune('M:4/4; K:C', 'G2 c2- c2 ^F2- | F2 G2 [EGc]4- | [EGc]4 d4- | d4 c4 |]'));
  });

  test('a slur is not a tie, even when it ends on the pitch it began on', async () => {
    await expectToRead(tune('M:3/4; K:G', '(G2 A2) B2- | B2 (c2 B2) | (d2 e2 d2) | (A2 A2 G2) |]'));
  });

  test('a long one inside the staff, in widely spaced bars', async () => {
    await expectToRead(tune('M:3/4; K:C', 'A6- | A4 z2 | E6- | E6 |]'));
  });

  test('over a line break', async () => {
    await expectToRead(tune('M:3/4; K:C', 'E2 G2 c2 | B4 d2- | d2 c2 A2 | G6 |]'), { breaks: [2] });
  });
});

describe('tuplets', () => {
  test('triplets, beamed and bracketed', async () => {
    await expectToRead(tune('M:4/4; K:C', '(3CEG c2 (3dcB A2 | (3G2A2B2 c4 | (3:2:2d2B (3zAB c4 |]'));
  });

  test('triplets without their number', async () => {
    const music = tune('M:3/4; K:G', '(3GBd (3gdB (3GBd | (3Ace (3aec A2 | G6 |]');
    await expectToRead(music, { editXml: hideTuplets });
  });

  test('unmarked triplets against plain eighths on another staff', async () => {
    const music = tune(
      'M:2/4; %%score {1 | 2}; K:C',
      'V:1\ncd ef | g2 (3fed | c4 |]',
      'V:2 clef=bass\n(3C,E,G, (3C,E,G, | (3B,,D,G, G,,2 | C,4 |]',
    );
    await expectToRead(music, { editXml: hideTuplets });
  });

  test('quintuplets and sextuplets', async () => {
    await expectToRead(tune('M:2/4; K:C', '(5:4:5C/D/E/F/G/ A2 | (6:4:6c/d/e/f/e/d/ B2 | c4 |]'));
  });

  test('duplets in a compound metre', async () => {
    await expectToRead(tune('M:6/8; K:F', 'FGA (2:3:2Bc | (2:3:2dc BAG | F6 |]'));
  });
});

describe('bars', () => {
  test('grace notes take no time', async () => {
    await expectToRead(tune('M:3/4; K:G', '{/A}G2 B2 {e}d2 | c2 {Bc}B2 A2 | G6 |]'));
  });

  test('a multi-bar rest stands for all its bars', async () => {
    const music = tune('M:4/4; K:C', `G2 A2 B2 c2 | ${'z8 | '.repeat(12)} d2 B2 c4 |]`);
    const rest = '<attributes><measure-style><multiple-rest>12</multiple-rest></measure-style></attributes>';
    await expectToRead(music, { editXml: (xml) => atBar(xml, 1, rest) });
  });

  test('a pickup, and the last bar that completes it, are not in doubt', async () => {
    const score = await expectToRead(tune('M:3/4; K:G', 'D2 | G2 B2 d2 | c3 B A2 | G4 |]'));
    expect(score.bars[0].partial).toBe('pickup');
    expect(score.bars.flatMap(({ doubts }) => doubts ?? [])).toEqual([]);
  });

  test('a bar split by a repeat sign', async () => {
    const score = await expectToRead(tune('M:4/4; K:C', 'G2 | c2 B2 A2 G2 | F2 D2 C2 :| E2 | F2 A2 G2 B2 | c6 |]'));
    expect(score.bars.map(({ partial }) => partial).slice(0, 5)).toEqual([
      'pickup',
      undefined,
      undefined,
      'split',
      undefined,
    ]);
  });

  test('a bar split by a line break', async () => {
    const music = tune('M:4/4; K:F', 'F2 A2 c2 A2 | B2 A2 G2 | c2 | d2 B2 G2 E2 | F8 |]');
    const score = await expectToRead(music, { breaks: [2] });
    expect(score.bars[2].partial).toBe('split');
  });

  test('a dot missing from the page spoils one bar at most', async () => {
    const music = tune('M:3/4; K:C', 'E2 G2 c2 | d3 c B2 | A2 F2 D2 | C6 |]');
    const page = await engrave(music, { editSvg: (svg) => svg.replace(/<ellipse[^>]*>/, '') });
    const [expected, found] = [music, (await read(page)).score].map((score) => summarise(score).parts[0].notes);
    expect(found.toSpliced(1, 1)).toEqual(expected.toSpliced(1, 1));
  });
});
