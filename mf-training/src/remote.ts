import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import en from './locales/en';

type Remote = RemoteModule<'training'>;

export const screens: Remote['screens'] = {
  'ear-progress': lazy(async () => ({
    default: (await import('./features/progress/ear-progress-screen')).EarProgressScreen,
  })),
  'vocal-progress': lazy(async () => ({
    default: (await import('./features/progress/vocal-progress-screen')).VocalProgressScreen,
  })),
  'practice-progress': lazy(async () => ({
    default: (await import('./features/progress/practice-progress-screen')).PracticeProgressScreen,
  })),
  'ear-training': lazy(async () => ({
    default: (await import('./features/ear/ear-training-screen')).EarTrainingScreen,
  })),
  'vocal-training': lazy(async () => ({
    default: (await import('./features/vocal/vocal-training-screen')).VocalTrainingScreen,
  })),
  practice: lazy(async () => ({ default: (await import('./features/practice/practice-screen')).PracticeScreen })),
  'sing-along': lazy(async () => ({
    default: (await import('./features/sing-along/sing-along-screen')).SingAlongScreen,
  })),
  'chart-demo': lazy(async () => ({
    default: (await import('./features/progress/chart-demo-screen')).ChartDemoScreen,
  })),
};

export const overlays: Remote['overlays'] = {
  streak: lazy(async () => ({ default: (await import('./features/streak/streak-overlay')).StreakOverlay })),
  challenge: lazy(async () => ({ default: (await import('./features/streak/challenge-overlay')).ChallengeOverlay })),
};

export const messages: Remote['messages'] = { en };
export const translations: Remote['translations'] = { de: () => import('./locales/de') };
