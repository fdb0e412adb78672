import { describe, expect, test } from 'vitest';
import { createRaster, invert, turnQuarter, valueAt } from '../image/raster';
import { mean } from '../image/statistics';
import { warp } from '../image/warp';
import { drawPage, seededRandom } from '../testing/draw-page';
import { photograph } from '../testing/photograph';
import { createTrace } from '../trace';
import { staffPositionAt, staffYAt } from './find-staves/staff';
import { preparePage, turnHalf } from './prepare-page';

const [WIDTH, HEIGHT] = [1200, 1000];
const staff = (row, more = {}) => ({ left: 90, right: 1110, top: 130 + 180 * row, space: 14, ...more });
const staves = (more = {}) => [0, 1, 2, 3].map((row) => staff(row, more));
const prepare = (image) => preparePage({ number: 3, image }, createTrace());
const flat = (image) => ({ image, toPage: (x, y) => ({ x, y }) });

/** Takes points of the prepared page back to the drawing, where the truth is known. */
function expectStaves(page, { image, toPage }, drawn) {
  const back = (x, y) => {
    const source = page.toSource(x, y);
    return toPage(source.x * image.width, source.y * image.height);
  };
  expect(page.staves).toHaveLength(drawn.length);
  expect(Math.abs(page.staffSpacePx - 11)).toBeLessThan(0.2);
  for (const [index, found] of page.staves.entries()) {
    const { left, right, top, space } = drawn[index];
    expect(Math.abs(back(found.left, found.lines[2]).x - left), 'left end').toBeLessThan(space);
    expect(Math.abs(back(found.right, found.lines[2]).x - right), 'right end').toBeLessThan(space);
    for (let x = found.left + 11; x < found.right; x += 11) {
      for (const y of [found.lines[0] - found.space, found.lines[2], found.lines[4] + found.space]) {
        const truth = 8 - (2 * (back(x, y).y - top)) / space;
        expect(Math.abs(staffPositionAt(found, x, y) - truth), 'staff position').toBeLessThan(0.2);
      }
      expect(Math.abs(staffYAt(found, x, 4) - found.lines[2]), 'straightness').toBeLessThan(1);
      const drift = back(x, found.lines[2] + 150).x - back(x, found.lines[2]).x;
      expect(Math.abs(drift), 'drift to the next staff').toBeLessThan(0.25 * space);
    }
  }
}

describe('printed layouts', () => {
  const rule = (y, from, to) => `<path d="M${from} ${y}H${to}" stroke="#000" stroke-width="1.7"/>`;
  test.each([
    ['a plain page', staves()],
    ['one staff', [staff(1)]],
    ['empty staves', staves({ notes: 'none' })],
    ['thick lines', staves({ lineWidth: 0.32 })],
    ['faint hairlines', staves({ lineWidth: 0.07, lineColor: '#aaa' })],
    ['broken lines', staves({ wear: 0.25 })],
    ['dense beams', staves({ notes: 'beams' })],
    ['unbroken runs of ledger lines', staves({ notes: 'ledgers' })],
    ['a short last system', [staff(0), staff(1), staff(2, { right: 260 })]],
    ['small and large staves', [staff(0, { space: 9 }), staff(1), staff(2), staff(3, { space: 10.5 }), staff(4)]],
    ['a coda set apart', [staff(0), staff(1, { right: 600 }), staff(1, { left: 640 }), staff(2)]],
    [
      'two pieces side by side',
      [0, 1, 2].flatMap((row) => [staff(row, { right: 560 }), staff(row, { left: 640, top: 144 + 190 * row })]),
    ],
    ['an ending bracket and an extender one space from the staff', staves(), rule(296, 300, 1110) + rule(560, 90, 800)],
  ])('%s', async (_, drawn, extra = '') => {
    const image = await drawPage(WIDTH, HEIGHT, drawn, extra);
    expectStaves(await prepare(image), flat(image), drawn);
    const photo = await photograph(image, { turn: -2, tiltUp: 0.05, curl: 0.02, noise: 2 });
    const page = await prepare(photo.image);
    expectStaves(page, photo, drawn);
  });

  test('tablature is not a staff', async () => {
    const image = await drawPage(WIDTH, HEIGHT, [
      staff(0),
      staff(1, { lineCount: 6, space: 18, notes: 'none' }),
      staff(2),
    ]);
    expectStaves(await prepare(image), flat(image), [staff(0), staff(2)]);
  });

  test('a staff showing through from the back is left out', async () => {
    const ghost = staff(3, { lineColor: '#e0e0e0', notes: 'none' });
    const image = await drawPage(WIDTH, HEIGHT, [staff(0), staff(1), ghost]);
    expectStaves(await prepare(image), flat(image), [staff(0), staff(1)]);
  });

  test('a staff is joined across a patch that has lost its ink', async () => {
    const image = await drawPage(
      WIDTH,
      HEIGHT,
      staves(),
      '<rect x="470" y="280" width="230" height="120" fill="#fff"/>',
    );
    expectStaves(await prepare(image), flat(image), staves());
  });
});

describe('photos', async () => {
  const drawn = [...staves(), staff(4, { right: 500 })];
  const sheet = await drawPage(WIDTH, HEIGHT, drawn);

  test.each([
    ['a slight skew', { turn: 0.4 }],
    ['a steep skew', { turn: -14 }],
    ['a diagonal page', { turn: 38 }],
    ['a page on its side', { turn: -93 }],
    ['a camera tilted forward', { tiltUp: 0.18 }],
    ['a camera held to one side', { tiltLeft: 0.15, turn: 3 }],
    ['a page curling into the spine', { curl: 0.06 }],
    ['rippled paper', { ripple: 4 }],
    ['a hard shadow', { shadow: 0.65, noise: 2 }],
    ['blur and grain', { blur: 1.6, noise: 8 }],
    ['lines 7 pixels apart', { zoom: 0.5, turn: 1 }],
    ['lines 5.6 pixels apart', { zoom: 0.4, turn: 1 }],
    ['a close-up', { zoom: 3, noise: 4 }],
    ['all at once', { turn: 7, tiltUp: 0.1, tiltLeft: -0.06, curl: 0.04, shadow: 0.5, glare: 0.5, blur: 1, noise: 4 }],
  ])('%s', async (_, camera) => {
    const photo = await photograph(sheet, camera);
    expectStaves(await prepare(photo.image), photo, drawn);
  });

  test('an open book whose pages slope opposite ways', async () => {
    const left = [0, 1, 2, 3].map((row) => staff(row, { left: 40, right: 560, top: 180 + 180 * row }));
    const right = [0, 1, 2].map((row) => staff(row, { left: 640, right: 1160, top: 260 + 210 * row }));
    const spread = await drawPage(WIDTH, HEIGHT, [...left, ...right]);
    const toPage = (x, y) => ({ x, y: y + Math.abs(x - 600) * (x < 600 ? 0.1 : 0.06 + y / 20_000) });
    const image = invert(warp(invert(spread), WIDTH, HEIGHT, toPage));
    const page = await prepare(image);
    const isLeft = (found) => page.toSource(found.left, found.lines[2]).x < 0.5;
    const byPage = [...page.staves.filter(isLeft), ...page.staves.filter((found) => !isLeft(found))];
    expectStaves({ ...page, staves: byPage }, { image, toPage }, [...left, ...right]);
  });

  test('white on black', async () => {
    expectStaves(await prepare(invert(sheet)), flat(sheet), drawn);
  });

  test('a page turned the other way comes out upside down, and a half turn rights it', async () => {
    const image = turnQuarter(sheet);
    const page = await prepare(image);
    const turned = turnHalf(page);
    expectStaves(turned, { image, toPage: (x, y) => ({ x: y, y: HEIGHT - x }) }, drawn);
    const [first] = turned.staves;
    expect(valueAt(turned.ink, first.left + 5, first.lines[0])).toBeGreaterThan(120);
    expect(Buffer.compare(turnHalf(turned).ink.data, page.ink.data)).toBe(0);
  });

  test.each([
    ['shadow', { shadow: 0.6, noise: 2 }],
    ['glare', { glare: 0.8, noise: 2 }],
  ])('in %s, paper is blank, note heads are solid and edges keep their greys', async (_, camera) => {
    const { ink, staves: found } = await prepare((await photograph(sheet, camera)).image);
    const { right, lines } = found[3];
    const patch = (top, bottom) =>
      Array.from({ length: 150 * (bottom - top) }, (_, i) =>
        valueAt(ink, right - (i % 150), top + Math.floor(i / 150)),
      );
    const onStaff = patch(Math.round(lines[0]), Math.round(lines[4])).toSorted((a, b) => b - a);
    expect(mean(patch(Math.round(lines[0]) - 70, Math.round(lines[0]) - 50))).toBeLessThan(5);
    expect(onStaff[100]).toBeGreaterThan(215);
    expect(new Set(onStaff).size).toBeGreaterThan(50);
  });
});

describe('refusals', () => {
  const random = seededRandom(5);
  const grain = { width: 900, height: 900, data: new Uint8Array(900 * 900).map(() => 256 * random()) };

  test.each([
    ['a white page', () => createRaster(900, 1200, 255)],
    ['a black page', () => createRaster(900, 1200)],
    ['noise', () => grain],
    ['ruled paper', () => drawPage(WIDTH, HEIGHT, [staff(0, { lineCount: 40, space: 20, notes: 'none' })])],
  ])('%s has no staves', async (_, draw) => {
    await expect(prepare(await draw())).rejects.toMatchObject({
      kind: 'StaffDetectionError',
      message: expect.stringContaining('page 3'),
    });
  });

  test.each([
    [
      'staff lines 4 pixels apart',
      () => drawPage(WIDTH, HEIGHT, staves({ space: 4, lineWidth: 0.2 })),
      /4\.0 pixels apart/,
    ],
    ['a single pixel', () => createRaster(1, 1), /1 by 1 pixels/],
  ])('%s: too low a resolution', async (_, draw, cause) => {
    await expect(prepare(await draw())).rejects.toMatchObject({
      kind: 'ImageLowResolutionError',
      message: expect.stringMatching(cause),
    });
  });
});
