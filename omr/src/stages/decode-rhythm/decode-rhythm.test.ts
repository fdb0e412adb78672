import { describe, expect, test } from 'vitest';
import { decodeRhythm } from '.';
import { WHOLE } from './ticks';

const SPACE = 10;

/** A note at `x` staff spaces. Values are written `8.` or `8.:3`, the number after the colon being its cost. */
function note(x, values, extra = {}) {
  return {
    staff: 0,
    x: x * SPACE,
    y: 0,
    heads: [{ x: x * SPACE, y: 0, position: 4, doubt: 0, tieIn: 0, tieOut: 0 }],
    stem: 'up',
    values: values.split(' ').map((text) => {
      const [value, cost = 0] = text.split(':');
      return { denominator: Number.parseInt(value, 10), dots: value.split('.').length - 1, cost: Number(cost) };
    }),
    keepCost: 0,
    dropCost: 9,
    isSmall: false,
    ...extra,
  };
}

const rest = (x, values, extra) => note(x, values, { heads: [], stem: undefined, ...extra });
const quarters = (count, from = 0) => Array.from({ length: count }, (_, index) => note(from + 4 * index, '4'));

function beamed(...figures) {
  figures[0].beam = figures;
  figures.slice(1).forEach((figure, index) => {
    figure.beamedFrom = figures[index];
    figures[index].beamedTo = figure;
  });
  return figures;
}

function decode(metre, barFigures, staffCount = 1) {
  const sign = { staff: 0, x: -20, score: 0.8, name: metre, chance: (name) => (name === metre ? 1 : 0) };
  const bars = barFigures.map((figures, index) => ({
    figures: figures.toSorted((a, b) => a.x - b.x),
    barline: 'single',
    metres: index === 0 && metre ? [sign] : [],
    clefs: [],
    box: { page: 1, x: 0, y: 0, width: 0.1, height: 0.1 },
  }));
  const staves = Array.from({ length: staffCount }, () => ({ lines: { space: SPACE } }));
  return decodeRhythm([{ page: 1, staffSpacePx: SPACE, staves, bars, skipped: [] }]);
}

/** Onset and length of each figure, in twelfths of a quarter. */
const times = ({ rhythm }, staff = 0) =>
  rhythm.timed
    .filter(({ figure }) => figure.staff === staff)
    .map(({ onset, ticks }) => `${(48 * onset) / WHOLE}+${(48 * ticks) / WHOLE}`);

describe('the metre mends what the detector was unsure of', () => {
  const inThreeFour = (figures) => decode('3/4', [quarters(3), figures, quarters(3)])[1];

  test('a faint dot is taken', () => {
    expect(times(inThreeFour([note(0, '4 4.:3'), note(5, '8'), note(8, '4')]))).toEqual(['0+18', '18+6', '24+12']);
  });

  test('a smudge is left out', () => {
    expect(times(inThreeFour([...quarters(3), note(6, '4', { dropCost: 1 })]))).toEqual(['0+12', '12+12', '24+12']);
  });

  test('three beamed eighths too many become a triplet', () => {
    const triplet = beamed(note(4, '8'), note(6, '8'), note(8, '8'));
    expect(times(inThreeFour([note(0, '4'), ...triplet, note(10, '4')]))).toEqual([
      '0+12',
      '12+4',
      '16+4',
      '20+4',
      '24+12',
    ]);
  });

  test('a bar that is clearly short stays short, and spoils no other', () => {
    const bars = decode('3/4', [quarters(3), quarters(2), quarters(3)]);
    expect(bars.map(({ rhythm }) => (4 * rhythm.ticks) / WHOLE)).toEqual([3, 2, 3]);
  });
});

test('the staff below shows which of two notes has the missed dot', () => {
  const upper = [note(0, '4 4.:3'), note(6, '4 4.:3'), note(10, '8')];
  const lower = [0, 2, 4, 6, 8, 10].map((x) => note(x, '8', { staff: 1, y: 100 }));
  expect(times(decode('3/4', [[...upper, ...lower]], 2)[0])).toEqual(['0+18', '18+12', '30+6']);
});

test('a second voice on a beamed note does not take over the beam', () => {
  const run = beamed(note(0, '8'), note(3, '8'), note(6, '8'), note(9, '8'));
  const [bar] = decode('2/4', [[...run, note(5.9, '4', { stem: 'down' })]]);
  expect(times(bar)).toEqual(['0+6', '6+6', '12+12', '12+6', '18+6']);
});

test('one rest serves both voices of a staff', () => {
  const chord = (x) => [note(x, '4'), note(x, '4', { stem: 'down', y: 20 })];
  const [bar] = decode('3/4', [[...chord(0), rest(4, '4'), ...chord(8)]]);
  expect(bar.rhythm.cost).toBeLessThan(2);
  expect(times(bar)).toEqual(['0+12', '0+12', '12+12', '24+12', '24+12']);
});

test('a page without a time signature gets the metre of its bars', () => {
  expect(decode(undefined, [quarters(1), quarters(3), quarters(3), quarters(3)])[0].metre).toEqual({
    beats: 3,
    beatType: 4,
  });
});

test('a misread time signature is outvoted', () => {
  expect(
    decode(
      '2/4',
      Array.from({ length: 6 }, () => quarters(3)),
    ).at(0).metre,
  ).toEqual({ beats: 3, beatType: 4 });
});

test('a false bar line is removed and a missed one supplied', () => {
  const bars = decode('4/4', [quarters(4), quarters(3), quarters(1, 12), quarters(8), quarters(4), quarters(4)]);
  expect(bars.map(({ rhythm }) => rhythm.timed.length)).toEqual([4, 4, 4, 4, 4, 4]);
});
