import type { Endpoint } from './endpoint';

export const accountEndpoints = {
  config: { method: 'GET', path: '/config/' },
  status: { method: 'GET', path: '/status/' },
  signUp: { method: 'POST', path: '/accounts/signup/' },
  signIn: { method: 'POST', path: '/accounts/signin/' },
  verifyCode: { method: 'POST', path: '/accounts/verify-magic-code/' },
  refreshToken: { method: 'POST', path: '/accounts/refresh-token/' },
  logout: { method: 'POST', path: '/accounts/logout/' },
  updateProfile: { method: 'PATCH', path: '/accounts/profile/:id/' },
  connectGoogle: { method: 'POST', path: '/accounts/google/connect/' },
  connectApple: { method: 'POST', path: '/accounts/apple/connect/' },
  connectAppleWeb: { method: 'POST', path: '/accounts/apple/connect/web/' },
  deleteAccount: { method: 'DELETE', path: '/accounts/delete/:id/' },
  prepareExport: { method: 'POST', path: '/accounts/export/' },
  downloadExport: { method: 'GET', path: '/accounts/export/' },
  onboardingConfig: { method: 'GET', path: '/onboarding/config/' },
  tutorial: { method: 'GET', path: '/onboarding/tutorial/' },
} as const satisfies Record<string, Endpoint>;
