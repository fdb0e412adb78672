/** The app's own addresses. Links, in mails too, are made from these and nowhere spelled out. */
export const paths = {
  home: '/',
  scanner: '/scanner',
  overview: '/overview',
  sheetMusicScanner: '/sheet-music-scanner',
  scannerLanding: '/sheet-music-scanner-app',
  musicSheet: '/music-sheet',
  emailAuth: '/email-auth',
  editor: '/editor',
  pdfExport: '/pdf-export',
  onboarding: '/onboarding',
  tutorialSlides: '/tutorial-slides',
  socialAuth: '/social-auth',
  appleCallback: '/apple-callback',
  googleCallback: '/google-callback',
  serviceAuthTest: '/service-auth-test',
  myAccount: '/my-account',
  paywall: '/paywall',
  specialOffer: '/special-offer',
  paymentSuccess: '/payment-success',
  paymentFailure: '/payment-failure',
  paymentCancel: '/payment-cancel',
  paymentSettings: '/payment-settings',
  earProgress: '/ear-progress',
  vocalProgress: '/vocal-progress',
  practiceProgress: '/practice-progress',
  earTraining: '/ear-training',
  vocalTraining: '/vocal-training',
  practice: '/practice',
  singAlong: '/sing-along',
  tools: '/tools',
  metronome: '/tools-metronome',
  tuner: '/tools-tuner',
  chords: '/tools-chords',
  scales: '/tools-scales',
  intervals: '/tools-intervals',
  looper: '/tools-audio',
  help: '/help',
  blogDetail: '/blog-detail',
  privacyPolicy: '/privacy-policy',
  termsOfService: '/terms-of-service',
  newsletter: '/email-newsletter',
  quizGenerator: '/quiz-generator',
  noConnection: '/no-connection',
  offline: '/offline',
  banned: '/banned',
  componentTests: '/component-tests',
  chartDemo: '/chart-demo',
} as const;

/** The public pages that each present one side of the app. */
export const TOPIC_PATHS = [
  '/ear-training-app',
  '/functional-ear-trainer-app',
  '/learn-perfect-pitch-app',
  '/vocal-training-app',
  '/music-theory-app',
  '/musician-toolkit-app',
  '/instrument-warm-ups',
  '/piano-warm-ups',
  '/violin-warm-ups',
  '/vocal-warm-ups',
  '/music-practice-tracker-app',
] as const;
export type TopicPath = (typeof TOPIC_PATHS)[number];

export type AuthContext = 'login' | 'signup';

/** The values of the help page's `tab` parameter. */
export const HELP_TABS = ['ear', 'vocal', 'practice', 'scanner'] as const;
export type HelpTab = (typeof HELP_TABS)[number];

export const ARTICLE_TYPES = ['blog', 'changelog', 'bio', 'tutorial'] as const;
export type ArticleType = (typeof ARTICLE_TYPES)[number];

/** An article, or without a slug the list of its type. */
export function articlePath(type: ArticleType, slug?: string): string {
  return slug ? `/${type}/${slug}` : `/${type}`;
}

/** The viewer, or another screen that takes a sheet. */
export function sheetPath(sheetId: string, screen: string = paths.musicSheet): string {
  return `${screen}?id=${encodeURIComponent(sheetId)}`;
}

/** `next` is where to go once signed in. */
export function signInPath(context: AuthContext, next?: string): string {
  return withNext(`${paths.emailAuth}?context=${context}`, next);
}

export function withNext(path: string, next?: string): string {
  if (next === undefined || next === paths.home) return path;
  return `${path}${path.includes('?') ? '&' : '?'}next=${encodeURIComponent(next)}`;
}

/**
 * A `next` parameter is a stranger's text, so only a path on this site is followed. Browsers read a
 * backslash as a slash and drop tabs and line breaks, and any of those could turn a path into `//host`.
 */
export function localPathOrHome(next: string | null | undefined): string {
  return next && /^\/(?!\/)[^\\\s]*$/.test(next) ? next : paths.home;
}
