import { expect, test } from 'vitest';
import { searchCopies } from './search-copies';

const COPIES = [
  { title: 'Étude 10', composer: null, description: 'For Sunday', created_at: '2026-03-01' },
  { title: 'étude 2', composer: 'Dvořák', description: '', created_at: '2026-01-01' },
  { title: 'Air', composer: 'Bach', description: '', created_at: '2026-02-01' },
];

test.each([
  ['', 'newest', ['Étude 10', 'Air', 'étude 2']],
  ['', 'oldest', ['étude 2', 'Air', 'Étude 10']],
  ['', 'title', ['Air', 'étude 2', 'Étude 10']],
  ['', 'composer', ['Air', 'étude 2', 'Étude 10']],
  [' DVORAK etude', 'newest', ['étude 2']],
  ['sunday', 'newest', ['Étude 10']],
  ['.*', 'newest', []],
])('"%s" by %s', (search, sort, titles) => {
  expect(searchCopies(COPIES, { search, sort }).map(({ title }) => title)).toEqual(titles);
});
