import { endpoints, endpointUrl } from '@stavelight/shared/contract';
import { beforeAll, expect, test } from 'vitest';
import { apiRoutes } from './app';
import { TUNE } from './testing/scripted-scanner';
import { newEmail, sharedTestServer } from './testing/test-server';

const server = sharedTestServer();

// "banned" is the sheet's owner after a ban.
const ROLES = ['guest', 'stranger', 'admin', 'banned', 'owner'];

const OWNER_ONLY = [401, 404, 404, 403, 200];
const everyone = (status) => ROLES.map(() => status);
const sheetId = ({ id }) => ({ id });

/** The status for each role. The sheet is private unless `sheet` says otherwise. */
const TABLE = [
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
  { route: 'listSheets', statuses: [401, 200, 200, 403, 200] },
  { route: 'uploadSheet', statuses: [201, 201, 201, 403, 201] },
  { route: 'getSheet', statuses: [404, 404, 404, 403, 200] },
  { route: 'getSheet', sheet: 'public', statuses: [200, 200, 200, 403, 200] },
  { route: 'getSheet', sheet: 'reported', statuses: [404, 404, 200, 403, 200] },
  { route: 'updateSheet', json: () => ({ quality: 'good' }), statuses: OWNER_ONLY },
  { route: 'updateSheet', sheet: 'public', json: () => ({ quality: 'bad' }), statuses: [401, 200, 200, 403, 200] },
  ...[{ title: 'Mine' }, { description: 'Mine' }, { visibility: 1 }, { abc_notation: TUNE }].map((changes) => ({
    route: 'updateSheet',
    sheet: 'public',
    json: () => changes,
    statuses: [401, 403, 403, 403, 200],
  })),
  { route: 'updateSheet', sheet: 'reported', json: () => ({ visibility: 3 }), statuses: [401, 404, 403, 403, 200] },
  ...['public', 'reported'].flatMap((sheet) => [
    { route: 'deleteSheet', sheet, statuses: [401, 404, 404, 403, 204] },
    { route: 'scanAgain', sheet, json: sheetId, statuses: OWNER_ONLY },
    { route: 'getSheetFile', sheet, statuses: OWNER_ONLY },
    { route: 'listRevisions', sheet, statuses: OWNER_ONLY },
    { route: 'getRevision', sheet, statuses: OWNER_ONLY },
  ]),
].map((row) => ({ sheet: 'private', ...row }));

const SHEET_CHANGES = { private: {}, public: { visibility: 3 }, reported: { quality: 'bad' } };

const others = {};
beforeAll(async () => {
  Object.assign(others, { stranger: await server.signUp(), admin: await server.signUp() });
  await server.admin('grant-admin', others.admin.email);
});

test('the table covers every route', () => {
  const served = apiRoutes(server.services).map(({ endpoint }) => endpoint);
  expect(new Set(TABLE.map(({ route }) => endpoints[route]))).toEqual(new Set(served));
  expect(new Set(served)).toEqual(new Set(Object.values(endpoints)));
});

test.each(TABLE)('$route on a $sheet sheet', async ({ route, sheet, params, json, statuses }) => {
  const owner = await server.signUp();
  const { id } = await server.scan(owner);
  await server.patch(owner, id, SHEET_CHANGES[sheet]);
  const context = { owner, id };
  const path = endpointUrl(endpoints[route], params?.(context) ?? { id, number: 1 }).replace('/api/v1', '');

  const seen = [];
  for (const role of ROLES) {
    await server.admin(role === 'banned' ? 'ban' : 'unban', owner.email);
    const as = { ...others, banned: owner, owner }[role];
    const { status } = await (route === 'uploadSheet'
      ? server.upload(as, { email: newEmail() })
      : server.call(endpoints[route].method, path, { as, json: json?.(context) }));
    seen.push(status);
  }
  expect(seen).toEqual(statuses);
});
