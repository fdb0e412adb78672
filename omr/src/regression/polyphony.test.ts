import { describe, expect, test } from 'vitest';
import { atBar, engrave, inPart, tune } from './engrave';
import { join } from './pictures';
import { expectPagesToRead, expectToRead } from './read';

const ONE_STAFF = 'M:4/4; %%score (1 2); K:C';
const PIANO = 'M:3/4; %%score {1 | 2}; K:G';
const SONG = 'M:3/4; %%score 1 {2 | 3}; K:G';
const VOICE = 'B2 A2 G2 | d4 c2 |';
const RIGHT = '[DG]2 [DF]2 [B,G]2 | GA Bc [FA]2 |';
const LEFT = 'G,2 D,2 E,2 | B,,4 D,2 |';

const song = (voice, right, left, fields = SONG) =>
  tune(fields, `V:1\n${voice}`, `V:2\n${right}`, `V:3 clef=bass\n${left}`);
const bracketed = (xml) =>
  xml
    .replace('<part-list>', '$&<part-group type="start" number="1"><group-symbol>bracket</group-symbol></part-group>')
    .replace('</part-list>', '<part-group type="stop" number="1"/>$&');

describe('voices on one staff', () => {
  test('two voices with rhythms of their own', async () => {
    const score = await expectToRead(
      tune(ONE_STAFF, 'V:1\nc3 d e2 fe | d4 z2 d2 | c8 |]', 'V:2\nE2 F2 G4 | z2 FE D2 F2 | E8 |]'),
    );
    const steps = ({ events }) =>
      events
        .flatMap(({ notes }) => notes ?? [])
        .map(({ pitch }) => pitch.step)
        .join('');
    expect(score.parts[0].staves[0].measures.map(({ voices }) => voices.map(steps)).slice(0, 2)).toEqual([
      ['CDEFE', 'EFG'],
      ['DD', 'FEDF'],
    ]);
  });

  test('three voices', async () => {
    const voices = [
      'V:1\ng2 f2 e2 g2 | a2 g2 f2 d2 | e8 |]',
      'V:2\nC2 D2 E2 C2 | F2 E2 D2 B,2 | C8 |]',
      'V:3\nc8 | B8 | G8 |]',
    ];
    await expectToRead(tune('M:4/4; %%score (1 2 3); K:C', ...voices));
  });

  test('a head shared by two voices sounds in both', async () => {
    await expectToRead(tune(ONE_STAFF, 'V:1\nG2 A2 B2 G2 | A4 GA B2 | c8 |]', 'V:2\nG2 F2 D2 G2 | A4 G2 F2 | E8 |]'));
  });

  test('seconds in chords', async () => {
    await expectToRead(tune('M:4/4; K:C', '[FG]2 [EG]2 [cd]2 [Bdef]2 | [DFG]4 [Gcd]4 | [CDG]8 |]'));
  });

  test('seconds between voices', async () => {
    await expectToRead(tune(ONE_STAFF, 'V:1\nG2 A2 c2 B2 | A4 G4 | G8 |]', 'V:2\nF2 F2 B2 G2 | G4 F4 | E8 |]'));
  });
});

describe('parts and staves', () => {
  test('a grand staff is one part', async () => {
    await expectToRead(tune(PIANO, `V:1\n${RIGHT} [B,G]6 |]`, `V:2 clef=bass\n${LEFT} G,,6 |]`));
  });

  test('beams that cross between the staves of a piano', async () => {
    const music = tune(
      'M:2/4; %%score {1 | 2}; K:C',
      'V:1\nE,G,EG | D,G,FB | [Ec]4 |]',
      'V:2 clef=bass\nx4 | x4 | C,4 |]',
    );
    const lower = (note) => (note.includes('<octave>3') ? note.replace('<staff>1', '<staff>2') : note);
    await expectToRead(music, { editXml: (xml) => xml.replace(/<note>[^]*?<\/note>/g, lower) });
  });

  test('a closed choir score', async () => {
    const music = tune(
      'M:4/4; %%score (1 2) (3 4); K:F',
      'V:1\nA2 B2 c2 d2 | c2 BA G4 | A8 |]',
      'V:2\nF2 F2 E2 F2 | F2 F2 F2 E2 | F8 |]',
      'V:3 clef=bass\nC2 D2 G,2 B,2 | A,2 D2 C4 | C8 |]',
      'V:4 clef=bass\nF,2 D,2 C,2 B,,2 | F,2 B,,2 C,4 | F,8 |]',
    );
    await expectToRead(music, { editXml: bracketed });
  });

  test('an open choir score, with the tenor an octave down', async () => {
    const music = tune(
      'M:4/4; K:F',
      'V:1\nA2 B2 c2 d2 | c2 BA G4 | A8 |]',
      'V:2\nF2 F2 E2 F2 | F2 F2 F2 E2 | F8 |]',
      'V:3 clef=treble-8\nc2 d2 G2 B2 | A2 d2 c4 | c8 |]',
      'V:4 clef=bass\nF,2 D,2 C,2 B,,2 | F,2 B,,2 C,4 | F,8 |]',
    );
    await expectToRead(music, { editXml: bracketed });
  });

  test('voice and piano over two systems', async () => {
    await expectToRead(
      song(`${VOICE} B2 c2 A2 | G6 |]`, `${RIGHT} G2 E2 F2 | G6 |]`, `${LEFT} G,2 C,2 D,2 | G,,6 |]`),
      { breaks: [2] },
    );
  });

  test('a stray stroke across one staff does not part a system of a single bar', async () => {
    const music = tune('M:4/4; %%score 1 2 3; K:C', 'V:1', 'c2 d2 e4 |]', 'V:2', 'G2 B2 c4 |]', 'V:3', 'E2 G2 G4 |]');
    const editSvg = (svg) => {
      const lines = [...svg.matchAll(/<path d="M(\d+) (\d+) L(\d+) \2"/g)].slice(-5);
      const [[first, left, top, right], [, , bottom]] = [lines[0], lines[4]];
      const x = 0.15 * left + 0.85 * right;
      return svg.replace(first, `<path d="M${x} ${top} L${x} ${bottom}" stroke-width="27"/>${first}`);
    };
    await expectToRead(music, { editSvg });
  });

  test('a small staff over full-size ones', async () => {
    const small = '<attributes><staff-details><staff-size>75</staff-size></staff-details></attributes>';
    const editXml = inPart(0, (xml) => atBar(xml, 0, small));
    await expectToRead(song(`${VOICE} B6 |]`, `${RIGHT} G6 |]`, `${LEFT} G,,6 |]`), { editXml });
  });

  test('a voice that enters after an introduction printed without its staff', async () => {
    const [right, left] = ['d2 B2 G2 | A2 F2 D2 |', 'G,4 B,,2 | D,4 C,2 |'];
    const introduction = await engrave(tune(PIANO, `V:1\n${right}`, `V:2 clef=bass\n${left}`));
    const verse = await engrave(song(VOICE, RIGHT, LEFT, SONG.replace('3/4', 'none')));
    await expectPagesToRead([join([introduction, verse])], song(`z6 | z6 | ${VOICE}`, right + RIGHT, left + LEFT));
  });

  test('parts keep their places on a second page that leaves one out', async () => {
    const [soprano, tenor, bass] = ['V:1\n', 'V:2 clef=treble-8\n', 'V:3 clef=bass\n'];
    const first = [soprano + VOICE, `${tenor}d2 c2 B2 | G4 A2 |`, bass + LEFT];
    const [tenorEnd, bassEnd] = ['B2 c2 A2 | B6 |]', 'G,2 C,2 D,2 | G,,6 |]'];
    const pages = [tune('M:3/4; K:G', ...first), tune('M:none; K:G', tenor + tenorEnd, bass + bassEnd)];
    const whole = tune('M:3/4; K:G', `${first[0]} z6 | z6 |]`, first[1] + tenorEnd, first[2] + bassEnd);
    await expectPagesToRead(await Promise.all(pages.map((page) => engrave(page, { editXml: bracketed }))), whole);
  });

  test('a coda indented on a system of its own', async () => {
    const [body, coda] = ['G2 B2 d2 | e2 c2 A2 | B2 G2 E2 | D6 ||', '!coda! c2 A2 F2 | G6 |]'];
    const indented = await engrave(tune('M:none; K:G', coda), { verovio: { pageMarginLeft: 500 } });
    await expectPagesToRead(
      [join([await engrave(tune('M:3/4; K:G', body)), indented])],
      tune('M:3/4; K:G', body + coda),
    );
  });
});

describe('staves that are not pitched notes', () => {
  const melody = 'V:1\nE2 G2 B2 G2 | A2 c2 B4 | E8 |]';
  const replaceClef = (xml, clef) => xml.replace(/<clef[^]*?<\/clef>/, clef).replace(/<key>[^]*?<\/key>/, '');

  test('a percussion staff is skipped with a notice', async () => {
    const music = tune('M:4/4; K:G', melody, 'V:2\nA2 c2 AA c2 | A2 c2 AA c2 | A8 |]');
    const editXml = inPart(1, (xml) => replaceClef(xml, '<clef><sign>percussion</sign></clef>'));
    await expectPagesToRead([await engrave(music, { editXml })], tune('M:4/4; K:G', melody), [
      { page: 1, kind: 'percussion' },
    ]);
  });

  test('a tablature staff is skipped with a notice', async () => {
    const tuning = ['E2', 'A2', 'D3', 'G3', 'B3', 'E4'].map(
      ([step, octave], index) =>
        `<staff-tuning line="${index + 1}"><tuning-step>${step}</tuning-step><tuning-octave>${octave}</tuning-octave></staff-tuning>`,
    );
    const clef = `<clef><sign>TAB</sign><line>5</line></clef><staff-details><staff-lines>6</staff-lines>${tuning.join('')}</staff-details>`;
    const places = ['42', '30', '20', '30', '32', '21', '20', '42'];
    const fret = () => {
      const [string, number] = places.shift();
      return `<notations><technical><string>${string}</string><fret>${number}</fret></technical></notations></note>`;
    };
    const editXml = inPart(1, (xml) => replaceClef(xml, clef).replaceAll('</note>', fret));
    const page = await engrave(tune('M:4/4; K:G', melody, melody.replace('V:1', 'V:2')), { editXml });
    await expectPagesToRead([page], tune('M:4/4; K:G', melody), [{ page: 1, kind: 'tablature' }]);
  });
});

test('a treble and a bass staff with nothing drawn between them sound together', async () => {
  const music = tune('M:3/4; K:G', `V:1\n${VOICE} B2 A2 F2 | G6 |]`, `V:2 clef=bass\n${LEFT} G,2 C,2 D,2 | G,,6 |]`);
  await expectToRead(music, { editSvg: (svg) => svg.replace(/(class="system">)\s*<path [^>]*>/, '$1') });
});
