import { expect, test } from 'vitest';
import { searchAndSort } from './search-and-sort';

const SHEETS = [
  ['Étude No. 10', 'Frédéric Chopin (1810-1849)'],
  ['Großer Gott', null, 'For Sunday, 100% by heart'],
  ['Etude No. 2', 'Chopin, F.'],
  ['“Ave verum”', 'W. A. Mozart'],
  ['Калинка', 'Ivan Larionov'],
  ['Jesu, Joy of Man’s Desiring', 'J. S. Bach'],
].map(([title, composer, description = '']) => ({ title, composer, description }));

const titles = (search, sort = 'newest') => searchAndSort(SHEETS, search, sort).map(({ title }) => title);

test.each([
  ['etude', ['Étude No. 10', 'Etude No. 2']],
  ['  chopin   no.2 ', ['Etude No. 2']],
  ['GROSSER', ['Großer Gott']],
  ['калинка', ['Калинка']],
  ["man's", ['Jesu, Joy of Man’s Desiring']],
  ['%', ['Großer Gott']],
  ['mozart etude', []],
])('searching for %j', (search, expected) => {
  expect(titles(search)).toEqual(expected);
});

test('titles sort past quotes and accents, with numbers as numbers', () => {
  expect(titles('', 'title').slice(0, 3)).toEqual(['“Ave verum”', 'Etude No. 2', 'Étude No. 10']);
});

test('composers sort by surname, and pieces without one come last', () => {
  expect(titles('', 'composer').map((title) => title.slice(0, 4))).toEqual([
    'Jesu',
    'Etud',
    'Étud',
    'Кали',
    '“Ave',
    'Groß',
  ]);
});
