import {
  ARTICLE_TYPES,
  type AuthContext,
  articlePath,
  paths,
  type ScreenId,
  TOPIC_PATHS,
} from '@stavelight/shared/contract';

export type ShellScreenId = 'shell/banned' | 'shell/component-tests' | 'shell/no-connection' | 'shell/offline';

export type Area = 'ear' | 'vocal' | 'practice' | 'scanner' | 'tools';

export interface View {
  screen: ScreenId | ShellScreenId;
  /** `all` adds the navigation bar to the top bar; `logo` has only the logo and a footer; `none` has nothing. */
  bars: 'all' | 'top' | 'logo' | 'none';
  /** The tab that it belongs to, which also names it in the top bar. */
  area?: Area;
  /** Names it in the top bar instead; a key under `areas` in the common messages. */
  subtitle?: 'tuner' | 'chords' | 'scales' | 'intervals';
  /** Where the back arrow leads when there is no history. Beside a lone logo, the arrow shows only with this. */
  backTo?: string;
}

export interface Route extends View {
  /** `open` is part of the app that guests may use too: unlike `public`, a hard paywall closes it. */
  access: 'public' | 'open' | 'signed-in' | 'guest';
  /** What a guest on the web sees at this address instead of being sent to sign in. */
  forGuests?: View;
  /** The screen holds something worth keeping (a score, a half-typed code) and reports failures itself. */
  staysOffline?: boolean;
}

const library: Route = {
  screen: 'scanner/library',
  access: 'signed-in',
  bars: 'all',
  area: 'scanner',
  staysOffline: true,
};

const sheet = { bars: 'top', area: 'scanner', staysOffline: true } as const;
const signIn = { access: 'guest', bars: 'logo' } as const;
const notice = { access: 'public', bars: 'logo' } as const;
const reading = { ...notice, backTo: paths.home, staysOffline: true } as const;
const article = { ...reading, bars: 'top' } as const;
/** These fill the screen and bring their own way out, which asks before a result is dropped. */
const session = { bars: 'none', staysOffline: true } as const;
const tool = { access: 'open', bars: 'top', area: 'tools', backTo: paths.tools, staysOffline: true } as const;

export const routes: Record<string, Route> = {
  [paths.home]: { ...library, forGuests: { screen: 'marketing/scanner-landing', bars: 'top' } },
  [paths.scanner]: library,
  [paths.overview]: library,
  [paths.sheetMusicScanner]: library,
  [paths.musicSheet]: { ...sheet, screen: 'scanner/sheet', access: 'open' },
  [paths.editor]: { ...session, screen: 'scanner/editor', access: 'signed-in' },
  [paths.pdfExport]: { screen: 'scanner/pdf-export', access: 'public', bars: 'none', staysOffline: true },
  [paths.scannerLanding]: { ...notice, screen: 'marketing/scanner-landing' },

  [paths.emailAuth]: { ...signIn, screen: 'account/email-auth', backTo: paths.home, staysOffline: true },
  [paths.socialAuth]: { ...signIn, screen: 'account/social-auth' },
  [paths.appleCallback]: { ...signIn, screen: 'account/apple-callback' },
  [paths.googleCallback]: { ...signIn, screen: 'account/google-callback' },
  [paths.serviceAuthTest]: { ...notice, screen: 'account/service-auth-test' },
  [paths.onboarding]: { ...notice, screen: 'account/onboarding', staysOffline: true },
  [paths.tutorialSlides]: { ...notice, screen: 'account/tutorial-slides' },
  [paths.myAccount]: { screen: 'account/my-account', access: 'signed-in', bars: 'logo', backTo: paths.home },

  [paths.paywall]: { ...notice, screen: 'account/paywall' },
  [paths.specialOffer]: { ...notice, screen: 'account/special-offer' },
  [paths.paymentSuccess]: { ...notice, screen: 'account/payment-success' },
  [paths.paymentFailure]: { ...notice, screen: 'account/payment-failure' },
  [paths.paymentCancel]: { ...notice, screen: 'account/payment-cancel' },
  [paths.paymentSettings]: { screen: 'account/payment-settings', access: 'signed-in', bars: 'top' },

  // A guest picks the ear test that they may take here.
  [paths.earProgress]: { screen: 'training/ear-progress', access: 'open', bars: 'all', area: 'ear' },
  [paths.vocalProgress]: { screen: 'training/vocal-progress', access: 'signed-in', bars: 'all', area: 'vocal' },
  [paths.practiceProgress]: {
    screen: 'training/practice-progress',
    access: 'signed-in',
    bars: 'all',
    area: 'practice',
  },
  [paths.earTraining]: { ...session, screen: 'training/ear-training', access: 'open' },
  [paths.vocalTraining]: { ...session, screen: 'training/vocal-training', access: 'signed-in' },
  [paths.practice]: { ...session, screen: 'training/practice', access: 'signed-in' },
  [paths.singAlong]: { ...sheet, screen: 'training/sing-along', access: 'signed-in', area: 'practice' },

  [paths.tools]: { ...tool, screen: 'tools/hub', bars: 'all' },
  [paths.metronome]: { ...tool, screen: 'tools/metronome' },
  [paths.tuner]: { ...tool, screen: 'tools/tuner', subtitle: 'tuner' },
  [paths.chords]: { ...tool, screen: 'tools/chords', subtitle: 'chords' },
  [paths.scales]: { ...tool, screen: 'tools/scales', subtitle: 'scales' },
  [paths.intervals]: { ...tool, screen: 'tools/intervals', subtitle: 'intervals' },
  [paths.looper]: { ...tool, screen: 'tools/looper' },

  ...Object.fromEntries(TOPIC_PATHS.map((path): [string, Route] => [path, { ...notice, screen: 'marketing/topic' }])),
  [paths.help]: { screen: 'marketing/help', access: 'public', bars: 'top', staysOffline: true },
  [paths.quizGenerator]: { screen: 'marketing/quiz-generator', access: 'public', bars: 'top', staysOffline: true },
  [paths.termsOfService]: { ...reading, screen: 'marketing/terms' },
  [paths.privacyPolicy]: { ...reading, screen: 'marketing/privacy' },
  [paths.newsletter]: { ...reading, screen: 'marketing/newsletter' },
  [paths.blogDetail]: { ...article, screen: 'marketing/article' },
  ...Object.fromEntries(
    ARTICLE_TYPES.flatMap((type): [string, Route][] => [
      [articlePath(type), { ...article, screen: 'marketing/articles' }],
      [articlePath(type, ':slug'), { ...article, screen: 'marketing/article', backTo: articlePath(type) }],
    ]),
  ),

  [paths.noConnection]: { ...notice, screen: 'shell/no-connection', staysOffline: true },
  [paths.offline]: { screen: 'shell/offline', access: 'public', bars: 'top', staysOffline: true },
  [paths.banned]: { ...notice, screen: 'shell/banned', staysOffline: true },
  [paths.chartDemo]: { screen: 'training/chart-demo', access: 'public', bars: 'top', staysOffline: true },
  [paths.componentTests]: { screen: 'shell/component-tests', access: 'public', bars: 'top', staysOffline: true },
};

/** There are no passwords, so all of these lead to the code sign-in. */
export const signInAliases: Record<string, AuthContext> = {
  '/welcome': 'signup',
  '/signup': 'signup',
  '/login': 'login',
  '/signin': 'login',
  '/sign-in': 'login',
  '/confirm-email': 'login',
  '/forgot-password': 'login',
  '/password-recovery': 'login',
};
