import { expect, test } from 'vitest';
import { destination } from './destination';

test.each([
  [{ next: '/tools', claimed: ['7'], isSurveyDue: true }, '/tools'],
  [{ next: '//example.com' }, '/'],
  [{ claimed: ['6', '7'], isSurveyDue: true, hasScanned: true }, '/music-sheet?id=7'],
  [{ isSurveyDue: true }, '/'],
  [{ isSurveyDue: true, hasScanned: true }, '/onboarding?skip_welcome=1'],
  [{ isSurveyDue: true, isNative: true }, '/onboarding?skip_welcome=1'],
  [{}, '/paywall'],
  [{ status: 'inactive' }, '/paywall'],
  [{ status: 'trial' }, '/'],
  [{ isBillingOn: false }, '/'],
])('a sign-in with %o leads to %s', ({ claimed = [], hasScanned = false, status = 'none', ...rest }, path) => {
  const login = { claimed_sheet_ids: claimed, profile: { has_scanned: hasScanned, subscription: { status } } };
  expect(destination({ login, isBillingOn: true, ...rest })).toBe(path);
});
