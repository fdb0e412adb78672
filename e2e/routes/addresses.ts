/** A path, then where a guest and a member end up if that is elsewhere. `SHEET` stands for a public score's id. */
export type Visit = readonly [address: string, lands?: { guest?: string; member?: string }];

const SIGN_IN = '/email-auth';
const FOR_MEMBERS = { guest: SIGN_IN };
const FOR_GUESTS = { member: '/' };
const TO_SIGN_IN = { guest: SIGN_IN, member: '/' };
const TO_HOME = { guest: '/', member: '/' };
const everyoneTo = (path: string): Visit[1] => ({ guest: path, member: path });

/** Written out, and not read from the route table, so that a path which is lost or misspelt there fails. */
export const APP: Visit[] = [
  ['/'],
  ['/scanner', FOR_MEMBERS],
  ['/overview', FOR_MEMBERS],
  ['/sheet-music-scanner', FOR_MEMBERS],
  ['/music-sheet?id=SHEET'],
  ['/editor?id=SHEET', FOR_MEMBERS],
  ['/pdf-export?id=SHEET'],

  ['/ear-progress'],
  ['/ear-training', everyoneTo('/ear-progress')],
  ['/ear-training?category=intervals&level=easy'],
  ['/vocal-progress', FOR_MEMBERS],
  ['/vocal-training?category=pitches&level=easy', FOR_MEMBERS],
  ['/practice-progress', FOR_MEMBERS],
  ['/practice', { guest: SIGN_IN, member: '/practice-progress' }],
  ['/sing-along?id=SHEET', FOR_MEMBERS],

  ['/tools'],
  ['/tools-metronome'],
  ['/tools-tuner'],
  ['/tools-chords'],
  ['/tools-scales'],
  ['/tools-intervals'],
  ['/tools-audio'],

  ['/email-auth', FOR_GUESTS],
  ['/social-auth', FOR_GUESTS],
  ['/apple-callback', { guest: '/social-auth', member: '/' }],
  ['/google-callback', { guest: '/social-auth', member: '/' }],
  ['/login', TO_SIGN_IN],
  ['/signin', TO_SIGN_IN],
  ['/sign-in', TO_SIGN_IN],
  ['/signup', TO_SIGN_IN],
  ['/welcome', TO_SIGN_IN],
  ['/confirm-email', TO_SIGN_IN],
  ['/forgot-password', TO_SIGN_IN],
  ['/password-recovery', TO_SIGN_IN],
  ['/service-auth-test'],
  ['/onboarding'],
  ['/my-account', FOR_MEMBERS],

  // These need a native app, no network, or a ban.
  ['/tutorial-slides', TO_HOME],
  ['/no-connection', TO_HOME],
  ['/banned', TO_HOME],

  ['/offline'],
  ['/component-tests'],
  ['/chart-demo'],
  ['/no-such-page', TO_HOME],
];

export const SITE: Visit[] = [
  ['/sheet-music-scanner-app'],
  ['/ear-training-app'],
  ['/functional-ear-trainer-app'],
  ['/learn-perfect-pitch-app'],
  ['/vocal-training-app'],
  ['/music-theory-app'],
  ['/musician-toolkit-app'],
  ['/instrument-warm-ups'],
  ['/piano-warm-ups'],
  ['/violin-warm-ups'],
  ['/vocal-warm-ups'],
  ['/music-practice-tracker-app'],
  ['/help'],
  ['/quiz-generator'],
  ['/terms-of-service'],
  ['/privacy-policy'],
  ['/email-newsletter'],
  ['/blog'],
  ['/blog/learn-your-choir-part'],
  ['/blog-detail?slug=hear-intervals'],
  ['/tutorial'],
  ['/tutorial/correct-a-scan'],
  ['/changelog'],
  ['/bio'],
];

/** With billing off, for a member. A guest is turned away before the server has said whether it sells anything. */
export const CLOSED_SHOP: Visit[] = [
  ['/paywall', TO_HOME],
  ['/payment-settings', TO_HOME],
];

/** With billing on, for a member who has not paid. */
export const SHOP: Visit[] = [
  ['/paywall', { guest: '/onboarding' }],
  ['/paywall?page=paywall', { guest: '/onboarding' }],
  ['/special-offer', TO_HOME],
  ['/payment-settings', { guest: SIGN_IN, member: '/paywall' }],
  ['/payment-success', everyoneTo('/payment-failure')],
  ['/payment-failure'],
  ['/payment-cancel'],
];
