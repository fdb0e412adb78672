import { readAbc } from '@stavelight/shared/abc-reader';
import { expect, test } from 'vitest';
import { describeScore } from './describe-score';

test('a hymn for two voices in B minor', () => {
  const { score } = readAbc(
    'X:1\nM:6/8\nL:1/8\n%%score (1 2)\nK:Bm\nV:1\nB2 c d3|]\nw: Eve-ning falls\nw: Morn-ing breaks\nV:2\nF3 F3|]\n',
  );
  expect(describeScore(score)).toEqual({
    abc_time_signature: '6/8',
    instrument_voices: [2],
    scale: { midi: 71, type: 'minor' },
    recommended_tempo: 120,
    lyrics: { raw: 'Evening falls\nMorning breaks' },
  });
});

test('a sheet with no score yet', () => {
  expect(describeScore(undefined)).toMatchObject({ abc_time_signature: null, instrument_voices: [], scale: null });
});
