import { newEmail } from '../test-server';
import { everyone, OWNER_ONLY } from './roles';

export const ACCOUNT_ACCESS = [
  { route: 'config', statuses: everyone(200) },
  { route: 'signUp', json: () => ({ email: newEmail() }), statuses: everyone(201) },
  { route: 'signIn', json: () => ({ email: newEmail() }), statuses: everyone(400) },
  { route: 'verifyCode', json: () => ({ email: newEmail(), magic_token: 'AAAAAA' }), statuses: everyone(400) },
  { route: 'refreshToken', json: () => ({ refresh: 'none' }), statuses: everyone(401) },
  { route: 'logout', json: () => ({ refresh: 'none' }), statuses: everyone(204) },
  { route: 'status', statuses: [401, 200, 200, 200, 200] },
  {
    route: 'updateProfile',
    params: ({ owner }) => ({ id: owner.id }),
    json: () => ({ nickname: 'Bass' }),
    statuses: OWNER_ONLY,
  },
];
