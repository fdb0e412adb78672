import { type AuthContext, paths, type ScreenId } from '@stavelight/shared/contract';

export type ShellScreenId = 'shell/banned' | 'shell/component-tests' | 'shell/no-connection';

export interface View {
  screen: ScreenId | ShellScreenId;
  /** `all` adds the navigation bar to the top bar; `none` leaves only the logo and a footer. */
  bars: 'all' | 'top' | 'none';
  /** Names the area in the top bar; a key under `areas` in the common messages. */
  area?: 'ear' | 'vocal' | 'practice' | 'scanner' | 'tools';
}

export interface Route extends View {
  access: 'public' | 'signed-in' | 'guest';
  /** What a guest sees at this address instead of being sent to sign in. */
  forGuests?: View;
  /** The screen holds something worth keeping (a score, a half-typed code) and reports failures itself. */
  staysOffline?: boolean;
}

const library: Route = { screen: 'scanner/library', access: 'signed-in', bars: 'all', area: 'scanner' };

export const routes: Record<string, Route> = {
  [paths.home]: { ...library, forGuests: { screen: 'marketing/scanner-landing', bars: 'top' } },
  [paths.scanner]: library,
  [paths.overview]: library,
  [paths.sheetMusicScanner]: library,
  [paths.musicSheet]: { screen: 'scanner/sheet', access: 'public', bars: 'top', area: 'scanner', staysOffline: true },
  [paths.scannerLanding]: { screen: 'marketing/scanner-landing', access: 'public', bars: 'none' },
  [paths.emailAuth]: { screen: 'account/email-auth', access: 'guest', bars: 'none', staysOffline: true },
  [paths.editor]: { screen: 'scanner/editor', access: 'signed-in', bars: 'top', area: 'scanner', staysOffline: true },
  [paths.pdfExport]: { screen: 'scanner/pdf-export', access: 'public', bars: 'none', staysOffline: true },
  [paths.onboarding]: { screen: 'account/onboarding', access: 'public', bars: 'none' },
  [paths.tutorialSlides]: { screen: 'account/tutorial-slides', access: 'public', bars: 'none' },
  [paths.socialAuth]: { screen: 'account/social-auth', access: 'public', bars: 'none' },
  [paths.appleCallback]: { screen: 'account/apple-callback', access: 'public', bars: 'none' },
  [paths.serviceAuthTest]: { screen: 'account/service-auth-test', access: 'public', bars: 'none' },
  [paths.myAccount]: { screen: 'account/my-account', access: 'signed-in', bars: 'none' },
  [paths.paywall]: { screen: 'account/paywall', access: 'public', bars: 'none' },
  [paths.specialOffer]: { screen: 'account/special-offer', access: 'public', bars: 'none' },
  [paths.paymentSuccess]: { screen: 'account/payment-success', access: 'public', bars: 'none' },
  [paths.paymentFailure]: { screen: 'account/payment-failure', access: 'public', bars: 'none' },
  [paths.paymentCancel]: { screen: 'account/payment-cancel', access: 'public', bars: 'none' },
  [paths.paymentSettings]: { screen: 'account/payment-settings', access: 'signed-in', bars: 'top' },
  [paths.earProgress]: { screen: 'training/ear-progress', access: 'signed-in', bars: 'all', area: 'ear' },
  [paths.vocalProgress]: { screen: 'training/vocal-progress', access: 'signed-in', bars: 'all', area: 'vocal' },
  [paths.practiceProgress]: {
    screen: 'training/practice-progress',
    access: 'signed-in',
    bars: 'all',
    area: 'practice',
  },
  [paths.earTraining]: { screen: 'training/ear-training', access: 'public', bars: 'none', staysOffline: true },
  [paths.vocalTraining]: { screen: 'training/vocal-training', access: 'signed-in', bars: 'none', staysOffline: true },
  [paths.practice]: { screen: 'training/practice', access: 'signed-in', bars: 'none', staysOffline: true },
  [paths.singAlong]: {
    screen: 'training/sing-along',
    access: 'signed-in',
    bars: 'top',
    area: 'practice',
    staysOffline: true,
  },
  [paths.tools]: { screen: 'tools/hub', access: 'public', bars: 'all', area: 'tools', staysOffline: true },
  [paths.metronome]: { screen: 'tools/metronome', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.tuner]: { screen: 'tools/tuner', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.chords]: { screen: 'tools/chords', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.scales]: { screen: 'tools/scales', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.intervals]: { screen: 'tools/intervals', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.looper]: { screen: 'tools/looper', access: 'public', bars: 'top', area: 'tools', staysOffline: true },
  [paths.noConnection]: { screen: 'shell/no-connection', access: 'public', bars: 'none', staysOffline: true },
  [paths.banned]: { screen: 'shell/banned', access: 'public', bars: 'none', staysOffline: true },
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
