import type { Streak } from './api';
import type { AuthContext } from './paths';

/** The screens that each remote's `remote.ts` must export. */
export interface RemoteScreens {
  account:
    | 'email-auth'
    | 'onboarding'
    | 'tutorial-slides'
    | 'social-auth'
    | 'apple-callback'
    | 'google-callback'
    | 'service-auth-test'
    | 'my-account'
    | 'paywall'
    | 'special-offer'
    | 'payment-success'
    | 'payment-failure'
    | 'payment-cancel'
    | 'payment-settings';
  marketing:
    | 'scanner-landing'
    | 'topic'
    | 'help'
    | 'terms'
    | 'privacy'
    | 'articles'
    | 'article'
    | 'newsletter'
    | 'quiz-generator';
  scanner: 'library' | 'sheet' | 'editor' | 'pdf-export';
  tools: 'hub' | 'metronome' | 'tuner' | 'chords' | 'scales' | 'intervals' | 'looper';
  training:
    | 'ear-progress'
    | 'vocal-progress'
    | 'practice-progress'
    | 'ear-training'
    | 'vocal-training'
    | 'practice'
    | 'sing-along'
    | 'chart-demo';
}

export type RemoteName = keyof RemoteScreens;
export type ScreenId = { [Remote in RemoteName]: `${Remote}/${RemoteScreens[Remote]}` }[RemoteName];

/** The part of the browser's `File` that can be named without DOM types. */
export interface PickedFile {
  readonly name: string;
  readonly size: number;
  readonly type: string;
}

/** The dialogs that any remote may open, with their props. */
export interface Overlays {
  'account/sign-in': {
    /** `verification` starts at the code, which has already been mailed to `email`. */
    context: AuthContext | 'verification';
    email?: string;
    /** Where to go once signed in; without it the visitor stays on the screen under the dialog. */
    next?: string;
  };
  'scanner/upload': {
    /** Files already chosen or dropped; the dialog then skips its tips. */
    files?: PickedFile[];
  };
  'training/streak': { streak: Streak };
  'training/challenge': {
    streakDays?: number;
    /** An ear test to send, and the score to beat. */
    test?: { path: string; score: number };
  };
}

export type OverlayId = keyof Overlays;
