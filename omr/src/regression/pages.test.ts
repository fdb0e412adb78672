import { describe, expect, test } from 'vitest';
import { photograph } from '../testing/photograph';
import { engrave, tune } from './engrave';
import { drawing, join, overprint, toRaster, toSharp } from './pictures';
import { expectPagesToRead, expectToRead } from './read';

const LINES = [
  'D2 FA d2 cB | A3 G F2 z2 | E2 ^G2 AB c2 |',
  'd2 A2 B/c/d BG | F4 E2 z A | =c2 BA G2 E2 |',
  'F2 [DA]2 [Fd]3 e | f2 ed ce A2 | [Fd]8 |]',
];
const MUSIC = tune('M:4/4; K:D', LINES.join(''));
const BREAKS = { breaks: [3, 6] };
const PAGE = await engrave(MUSIC, BREAKS);
const part = (...lines) => tune('M:none; K:D', lines.join(''));

describe('photographs', () => {
  test.each([
    ['in perspective', { turn: 4, tiltUp: 0.08, tiltLeft: 0.06 }],
    ['of a page that curls', { curl: 0.07 }],
    ['of wavy staves', { ripple: 3 }],
    ['with a hard shadow', { shadow: 0.55 }],
    ['out of focus', { blur: 1.6, noise: 4 }],
    ['upside down', { turn: 180 }],
  ])('%s', async (_, camera) => {
    await expectPagesToRead([(await photograph(PAGE, camera)).image], MUSIC);
  });

  test('grainy and heavily compressed', async () => {
    const { image } = await photograph(PAGE, { turn: 1, noise: 10 });
    await expectPagesToRead([await toSharp(image).jpeg({ quality: 20 }).toBuffer()], MUSIC);
  });
});

describe('worn and marked pages', () => {
  test('the back of the page shows through', async () => {
    const back = await toRaster(toSharp(PAGE).flop().blur(1));
    await expectPagesToRead([overprint(PAGE, back, 0.25)], MUSIC);
  });

  test('pencil marks', async () => {
    const strokes = [
      'M330 60c-60 10-50 90 10 85s50-95-20-80',
      'M560 70l15 25l25-50',
      'M200 330q200 40 420-10',
      'M760 200l-30 120',
      'M420 450l160-20m-160 20l160 15',
    ];
    const pencil = await drawing(PAGE, `<path d="${strokes.join('')}" fill="none" stroke="#000" stroke-width="2.5"/>`);
    await expectPagesToRead([overprint(PAGE, pencil, 0.45)], MUSIC);
  });

  test('staff lines that a copier has reduced to crumbs', async () => {
    let count = 0;
    const crumbs = (line) =>
      line.replace('<path', `<path stroke-dasharray="50 90 70 60 40 190" stroke-dashoffset="${137 * count++}"`);
    const editSvg = (svg) =>
      svg.replace(/<path d="M\d+ (\d+) L\d+ \1" stroke-width="19"/g, (line, y) => (y > 2000 ? crumbs(line) : line));
    await expectToRead(MUSIC, { ...BREAKS, editSvg });
    expect(count).toBeGreaterThan(20);
  });

  test('broken staff lines', async () => {
    let count = 0;
    const broken = (line) =>
      line.replace('<path', `<path stroke-dasharray="700 90 350 160 1100 60" stroke-dashoffset="${530 * count++}"`);
    const editSvg = (svg) => svg.replace(/<path d="M\d+ (\d+) L\d+ \1" stroke-width="19"/g, broken);
    await expectToRead(MUSIC, { ...BREAKS, editSvg });
    expect(count).toBe(5 * MUSIC.bars.length);
  });

  test('ink that has spread into thick lines', async () => {
    await expectPagesToRead([await toRaster(toSharp(await toRaster(toSharp(PAGE).blur(1))).threshold(200))], MUSIC);
  });
});

describe('sizes and layouts', () => {
  test('cropped to the ink', async () => {
    await expectPagesToRead([await toRaster(toSharp(PAGE).trim())], MUSIC);
  });

  test('staff lines 7 pixels apart', async () => {
    await expectToRead(MUSIC, { ...BREAKS, space: 7 });
  });

  test('systems of two sizes', async () => {
    const large = await engrave(tune('M:4/4; K:D', LINES[0]), { space: 15 });
    const small = await engrave(part(LINES[1], LINES[2]), { space: 11, breaks: [3], verovio: { pageWidth: 1900 } });
    await expectPagesToRead([join([large, small])], MUSIC);
  });

  test('a two-page spread is read left page first', async () => {
    const layout = { breaks: [3], verovio: { pageMarginLeft: 120, pageMarginRight: 120 } };
    const left = await engrave(tune('M:4/4; K:D', LINES[0] + LINES[1]), layout);
    const right = await engrave(part(LINES[2], LINES[0]), layout);
    await expectPagesToRead([join([left, right], 'across')], tune('M:4/4; K:D', [...LINES, LINES[0]].join('')));
  });

  test('short pieces on one page each have their own key and metre', async () => {
    const [first, second, third] = [
      'D2 FA d2 c2 | B2 G2 A4 | D8 |]',
      'B2 d2 f2 | e2 c2 A2 | B6 |]',
      'CEG c2 B | AFD C3 |]',
    ];
    const pieces = [tune('M:4/4; K:D', first), tune('M:3/4; K:Bb', second), tune('M:6/8; K:C', third)];
    const page = join(await Promise.all(pieces.map((piece) => engrave(piece))));
    await expectPagesToRead([page], tune('M:4/4; K:D', `${first} [K:Bb][M:3/4] ${second} [K:C][M:6/8] ${third}`));
  });

  test('an unreadable page is reported and the others are kept', async () => {
    const blot = await drawing(PAGE, '<ellipse cx="500" cy="300" rx="260" ry="140" fill="#555"/>');
    const pages = [
      await engrave(tune('M:4/4; K:D', LINES[0])),
      blot,
      await engrave(part(LINES[1], LINES[2]), { breaks: [3] }),
    ];
    const recognition = await expectPagesToRead(pages, MUSIC);
    expect(recognition.pages).toMatchObject([
      { number: 1, status: 'read' },
      { number: 2, status: 'skipped', reason: 'StaffDetectionError' },
      { number: 3, status: 'read' },
    ]);
    expect(recognition.score.bars.map(({ boxes }) => boxes[0].page)).toEqual([1, 1, 1, 3, 3, 3, 3, 3, 3]);
  });
});
