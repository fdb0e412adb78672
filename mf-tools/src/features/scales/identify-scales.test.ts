import { noteName, parsePitch, SCALES, spellScale, toMidi } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { identifyScales } from './identify-scales';

const namesOf = (midis: number[]) =>
  identifyScales(midis).map(({ root, id, missing }) => `${noteName(root)} ${id} ${missing}`);

test.each(SCALES)('$name is the first name for its own notes', ({ id }) => {
  expect(namesOf(spellScale(parsePitch('E4'), id).map(toMidi))[0]).toBe(`E ${id} 0`);
});

test('the relative key comes second', () => {
  expect(namesOf([57, 59, 60, 62, 64, 65, 67])).toEqual(['A natural-minor 0', 'C major 0']);
});

test('a few notes give the scales that hold them', () => {
  expect(namesOf([60, 62, 64, 65])[0]).toBe('C major 3');
  expect(namesOf([60, 61, 62, 63])).toEqual([]);
});
