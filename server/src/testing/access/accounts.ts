import { newEmail } from '../test-server';
import { everyone, OWNER_ONLY } from './roles';

export const ACCOUNT_ACCESS = [
  { route: 'config', statuses: everyone(200) },
  { route: 'signUp', json: () => ({ email: newEmail() }), statuses: everyone(201) },
  { route: 'signIn', json: () => ({ email: newEmail() }), statuses: everyone(400) },
  { route: 'verifyCode', json: () => ({ email: newEmail(), magic_token: 'AAAAAA' }), statuses: everyone(400) },
  { route: 'refreshToken', json: () => ({ refresh: 'none' }), statuses: everyone(401) },
  { route: 'logout', json: () => ({ refresh: 'none' }), statuses: everyone(204) },
  // No provider is set up here; connect.db.test.ts has both.
  ...['connectGoogle', 'connectApple', 'connectAppleWeb'].map((route) => ({
    route,
    json: () => ({ id_token: 'none' }),
    statuses: everyone(404),
  })),
  { route: 'onboardingConfig', statuses: everyone(200) },
  { route: 'tutorial', statuses: everyone(200) },
  { route: 'prepareExport', statuses: [401, 200, 200, 403, 200] },
  // A token does not open it: only the ticket in a prepared link does.
  { route: 'downloadExport', statuses: everyone(400) },
  { route: 'deleteAccount', params: ({ owner }) => ({ id: owner.id }), statuses: [401, 404, 404, 403, 204] },
  { route: 'status', statuses: [401, 200, 200, 200, 200] },
  {
    route: 'updateProfile',
    params: ({ owner }) => ({ id: owner.id }),
    json: () => ({ nickname: 'Bass' }),
    statuses: OWNER_ONLY,
  },
];
