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
} as const satisfies Record<string, Endpoint>;
