import { expect, test } from 'vitest';
import { guard } from './guard';
import { routes, signInAliases } from './table';

const PLAIN = {
  standing: 'member',
  online: true,
  isNative: false,
  paywall: 'soft',
  isPremium: false,
  isStoreReviewer: false,
  hasAnsweredSurvey: false,
  isSpecialOfferDue: false,
  hasSeenTutorial: true,
};

const TRAITS = {
  member: {},
  guest: { standing: 'guest' },
  banned: { standing: 'banned' },
  offline: { online: false },
  native: { isNative: true },
  hard: { paywall: 'hard' },
  'billing-off': { paywall: 'off' },
  premium: { isPremium: true },
  reviewer: { isStoreReviewer: true },
  surveyed: { hasAnsweredSurvey: true },
  'offer-due': { isSpecialOfferDue: true },
  'first-run': { hasSeenTutorial: false },
};

function visit(address, traits) {
  const visitor = Object.assign(
    { ...PLAIN },
    ...traits.split(' ').map((trait) => TRAITS[trait] ?? expect.unreachable(trait)),
  );
  const verdict = guard(new URL(address, 'http://localhost'), visitor);
  return 'show' in verdict ? `${verdict.show.screen}, bars ${verdict.show.bars}` : `to ${verdict.redirectTo}`;
}

// Path, screen and bars for one who may see it, then what becomes of a guest on the web and in the apps.
const ROUTES = [
  ['/', 'scanner/library, bars all', 'marketing/scanner-landing, bars top', 'survey'],
  ['/scanner', 'scanner/library, bars all', 'sign-in', 'survey'],
  ['/overview', 'scanner/library, bars all', 'sign-in', 'survey'],
  ['/sheet-music-scanner', 'scanner/library, bars all', 'sign-in', 'survey'],
  ['/music-sheet', 'scanner/sheet, bars top', 'same', 'same'],
  ['/editor', 'scanner/editor, bars none', 'sign-in', 'survey'],
  ['/pdf-export', 'scanner/pdf-export, bars none', 'same', 'same'],
  ['/sheet-music-scanner-app', 'marketing/scanner-landing, bars logo', 'same', 'same'],
  ['/ear-training-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/functional-ear-trainer-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/learn-perfect-pitch-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/vocal-training-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/music-theory-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/musician-toolkit-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/instrument-warm-ups', 'marketing/topic, bars logo', 'same', 'same'],
  ['/piano-warm-ups', 'marketing/topic, bars logo', 'same', 'same'],
  ['/violin-warm-ups', 'marketing/topic, bars logo', 'same', 'same'],
  ['/vocal-warm-ups', 'marketing/topic, bars logo', 'same', 'same'],
  ['/music-practice-tracker-app', 'marketing/topic, bars logo', 'same', 'same'],
  ['/email-auth', 'to /', 'account/email-auth, bars logo', 'account/email-auth, bars logo'],
  ['/social-auth', 'to /', 'account/social-auth, bars logo', 'account/social-auth, bars logo'],
  ['/apple-callback', 'to /', 'account/apple-callback, bars logo', 'account/apple-callback, bars logo'],
  ['/google-callback', 'to /', 'account/google-callback, bars logo', 'account/google-callback, bars logo'],
  ['/service-auth-test', 'account/service-auth-test, bars logo', 'same', 'same'],
  ['/onboarding', 'account/onboarding, bars logo', 'same', 'same'],
  ['/tutorial-slides', 'to /', 'same', 'account/tutorial-slides, bars logo'],
  ['/my-account', 'account/my-account, bars logo', 'sign-in', 'survey'],
  ['/paywall', 'account/paywall, bars logo', 'survey', 'same'],
  ['/special-offer', 'to /', 'same', 'account/special-offer, bars logo'],
  ['/payment-success', 'account/payment-success, bars logo', 'same', 'same'],
  ['/payment-failure', 'account/payment-failure, bars logo', 'same', 'same'],
  ['/payment-cancel', 'account/payment-cancel, bars logo', 'same', 'same'],
  ['/payment-settings', 'to /paywall', 'sign-in', 'survey'],
  ['/ear-progress', 'training/ear-progress, bars all', 'same', 'same'],
  ['/vocal-progress', 'training/vocal-progress, bars all', 'sign-in', 'survey'],
  ['/practice-progress', 'training/practice-progress, bars all', 'sign-in', 'survey'],
  ['/ear-training', 'training/ear-training, bars none', 'same', 'same'],
  ['/vocal-training', 'training/vocal-training, bars none', 'sign-in', 'survey'],
  ['/practice', 'training/practice, bars none', 'sign-in', 'survey'],
  ['/sing-along', 'training/sing-along, bars top', 'sign-in', 'survey'],
  ['/tools', 'tools/hub, bars all', 'same', 'same'],
  ['/tools-metronome', 'tools/metronome, bars top', 'same', 'same'],
  ['/tools-tuner', 'tools/tuner, bars top', 'same', 'same'],
  ['/tools-chords', 'tools/chords, bars top', 'same', 'same'],
  ['/tools-scales', 'tools/scales, bars top', 'same', 'same'],
  ['/tools-intervals', 'tools/intervals, bars top', 'same', 'same'],
  ['/tools-audio', 'tools/looper, bars top', 'same', 'same'],
  ['/help', 'marketing/help, bars top', 'same', 'same'],
  ['/quiz-generator', 'marketing/quiz-generator, bars top', 'same', 'same'],
  ['/terms-of-service', 'marketing/terms, bars logo', 'same', 'same'],
  ['/privacy-policy', 'marketing/privacy, bars logo', 'same', 'same'],
  ['/email-newsletter', 'marketing/newsletter, bars logo', 'same', 'same'],
  ['/blog-detail', 'marketing/article, bars top', 'same', 'same'],
  ...['/blog', '/changelog', '/bio', '/tutorial'].flatMap((path) => [
    [path, 'marketing/articles, bars top', 'same', 'same'],
    [`${path}/:slug`, 'marketing/article, bars top', 'same', 'same'],
  ]),
  ['/no-connection', 'to /', 'same', 'same'],
  ['/banned', 'to /', 'same', 'same'],
  ['/offline', 'shell/offline, bars top', 'same', 'same'],
  ['/chart-demo', 'training/chart-demo, bars top', 'same', 'same'],
  ['/component-tests', 'shell/component-tests, bars top', 'same', 'same'],
];

test('the table covers every route', () => {
  expect(new Set(ROUTES.map(([path]) => path))).toEqual(new Set(Object.keys(routes)));
});

test.each(ROUTES)('%s', (path, member, webGuest, nativeGuest) => {
  const short = {
    same: member,
    survey: 'to /onboarding',
    'sign-in': `to /email-auth?context=login&next=${encodeURIComponent(path)}`,
  };
  expect(['member', 'guest', 'native guest', 'banned'].map((traits) => visit(path, traits))).toEqual([
    member,
    short[webGuest] ?? webGuest,
    short[nativeGuest] ?? nativeGuest,
    path === '/banned' ? 'shell/banned, bars logo' : 'to /banned',
  ]);
});

test.each([
  ['guest', '/blog/hear-intervals/', 'marketing/article, bars top'],
  ['guest', '/blog/hear/intervals', 'to /'],
  // A due special offer comes first in the apps, for those who answered the survey and are not premium.
  ['native guest surveyed offer-due', '/scanner', 'to /special-offer'],
  ['native surveyed offer-due', '/paywall', 'to /special-offer'],
  ['native surveyed offer-due', '/special-offer', 'account/special-offer, bars logo'],
  ['native offer-due', '/scanner', 'scanner/library, bars all'],
  ['native surveyed offer-due premium', '/scanner', 'scanner/library, bars all'],
  ['native surveyed offer-due billing-off', '/scanner', 'scanner/library, bars all'],
  ['surveyed offer-due', '/scanner', 'scanner/library, bars all'],
  // A hard paywall closes the apps, and only them.
  ['native hard', '/scanner', 'to /paywall'],
  ['native hard guest', '/tools-tuner', 'to /paywall'],
  ['native hard guest', '/scanner', 'to /onboarding'],
  ['native hard', '/payment-failure', 'account/payment-failure, bars logo'],
  ['native hard premium', '/scanner', 'scanner/library, bars all'],
  ['hard', '/scanner', 'scanner/library, bars all'],
  // The tutorial stands before the home screen of the apps.
  ['native first-run', '/', 'to /tutorial-slides'],
  ['native first-run', '/tools', 'tools/hub, bars all'],
  ['native first-run hard', '/', 'to /paywall'],
  ['first-run', '/', 'scanner/library, bars all'],
  // Nothing is offered to those who have it, but to a store's reviewer.
  ['premium', '/paywall', 'to /'],
  ['premium', '/paywall?next=%2Ftools', 'to /tools'],
  ['native premium', '/special-offer', 'to /'],
  ['native premium guest', '/paywall', 'to /social-auth?context=signup'],
  ['premium reviewer', '/paywall', 'account/paywall, bars logo'],
  ['native premium reviewer', '/special-offer', 'account/special-offer, bars logo'],
  ['premium', '/payment-settings', 'account/payment-settings, bars top'],
  ['billing-off', '/paywall', 'to /'],
  ['billing-off', '/payment-settings', 'to /'],
  // A ban outweighs every other rule.
  ['native banned hard surveyed offer-due', '/banned', 'shell/banned, bars logo'],
  ['banned offline', '/no-connection', 'to /banned'],
  // Addresses.
  ['member', '/overview/', 'scanner/library, bars all'],
  ['guest', '/overview?a=1#b', 'to /email-auth?context=login&next=%2Foverview%3Fa%3D1%23b'],
  ['member', '/email-auth?next=%2Fmusic-sheet%3Fid%3D7', 'to /music-sheet?id=7'],
  ['member', '/email-auth?next=//example.com', 'to /'],
  ['guest', '/forgot-password', 'to /email-auth?context=login'],
  ['guest', '/signup?email=a%2Bb%40example.com', 'to /email-auth?email=a%2Bb%40example.com&context=signup'],
  ['guest', '/nothing-here', 'to /'],
  // Offline.
  ['offline', '/my-account', 'to /no-connection?next=%2Fmy-account'],
  ['offline', '/scanner', 'scanner/library, bars all'],
  ['offline guest', '/scanner', 'to /no-connection?next=%2Fscanner'],
  ['offline guest', '/offline', 'shell/offline, bars top'],
  ['offline guest', '/', 'to /no-connection'],
  ['offline guest', '/no-connection', 'shell/no-connection, bars logo'],
  ['offline', '/music-sheet?id=7', 'scanner/sheet, bars top'],
  ['member', '/no-connection?next=%2Fscanner', 'to /scanner'],
])('%s at %s: %s', (traits, address, expected) => {
  expect(visit(address, traits)).toBe(expected);
});

test('whoever visits, every address reaches a screen within four redirects', () => {
  const choices = { standing: ['guest', 'member', 'banned'], paywall: ['off', 'soft', 'hard'] };
  const visitors = Object.keys(PLAIN).reduce(
    (all, key) =>
      all.flatMap((visitor) => (choices[key] ?? [true, false]).map((value) => ({ ...visitor, [key]: value }))),
    [{}],
  );
  const addresses = new Map();
  const parse = (text) => addresses.get(text) ?? addresses.set(text, new URL(text, 'http://localhost')).get(text);

  const stuck = [...Object.keys(routes), ...Object.keys(signInAliases), '/unknown'].flatMap((start) =>
    visitors.flatMap((visitor) => {
      let verdict = { redirectTo: start };
      for (let step = 0; step <= 4 && verdict.redirectTo; step++) verdict = guard(parse(verdict.redirectTo), visitor);
      return verdict.redirectTo ? [{ start, visitor }] : [];
    }),
  );
  expect([visitors.length, stuck.slice(0, 1)]).toEqual([1152, []]);
});
