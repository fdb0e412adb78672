import { expect, test } from 'vitest';
import { flowStep } from './flow';

function walk(asked, explainsTrial) {
  const { page, next } = flowStep(asked, explainsTrial);
  return page === 'paywall' ? [page] : [page, ...walk(next, explainsTrial)];
}

test.each([
  { asked: null, explainsTrial: true, pages: ['goal', 'features', 'intro', 'reminder', 'paywall'] },
  { asked: null, explainsTrial: false, pages: ['goal', 'features', 'paywall'] },
  { asked: 'reminder', explainsTrial: true, pages: ['reminder', 'paywall'] },
  { asked: 'intro', explainsTrial: false, pages: ['paywall'] },
  { asked: 'nonsense', explainsTrial: false, pages: ['goal', 'features', 'paywall'] },
])('page=$asked, trial pages $explainsTrial', ({ asked, explainsTrial, pages }) => {
  expect(walk(asked, explainsTrial)).toEqual(pages);
});
