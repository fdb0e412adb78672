import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import en from './locales/en';

type Remote = RemoteModule<'account'>;

export const screens: Remote['screens'] = {
  'email-auth': lazy(async () => ({ default: (await import('./features/sign-in/email-auth-screen')).EmailAuthScreen })),
  onboarding: lazy(async () => ({
    default: (await import('./features/onboarding/onboarding-screen')).OnboardingScreen,
  })),
  'tutorial-slides': lazy(async () => ({
    default: (await import('./features/onboarding/tutorial-slides-screen')).TutorialSlidesScreen,
  })),
  'social-auth': lazy(async () => ({
    default: (await import('./features/sign-in/social-auth-screen')).SocialAuthScreen,
  })),
  'apple-callback': lazy(async () => ({
    default: (await import('./features/sign-in/callback-screen')).AppleCallbackScreen,
  })),
  'google-callback': lazy(async () => ({
    default: (await import('./features/sign-in/callback-screen')).GoogleCallbackScreen,
  })),
  'service-auth-test': lazy(async () => ({
    default: (await import('./features/sign-in/service-auth-test-screen')).ServiceAuthTestScreen,
  })),
  'my-account': lazy(async () => ({ default: (await import('./features/profile/my-account-screen')).MyAccountScreen })),
  paywall: lazy(async () => ({ default: (await import('./features/paywall/paywall-screen')).PaywallScreen })),
  'special-offer': lazy(async () => ({
    default: (await import('./features/paywall/special-offer-screen')).SpecialOfferScreen,
  })),
  'payment-success': lazy(async () => ({
    default: (await import('./features/payment/payment-success-screen')).PaymentSuccessScreen,
  })),
  'payment-failure': lazy(async () => ({
    default: (await import('./features/payment/payment-failure-screen')).PaymentFailureScreen,
  })),
  'payment-cancel': lazy(async () => ({
    default: (await import('./features/payment/payment-cancel-screen')).PaymentCancelScreen,
  })),
  'payment-settings': lazy(async () => ({
    default: (await import('./features/payment/payment-settings-screen')).PaymentSettingsScreen,
  })),
};

export const overlays: Remote['overlays'] = {
  'sign-in': lazy(async () => ({ default: (await import('./features/sign-in/sign-in-dialog')).SignInDialog })),
};

export const messages: Remote['messages'] = { en };
export const translations: Remote['translations'] = { de: () => import('./locales/de') };
