import { endpoints, endpointUrl } from '@stavelight/shared/contract';
import { beforeAll, expect, test } from 'vitest';
import { apiRoutes } from './app';
import { ACCOUNT_ACCESS } from './testing/access/accounts';
import { CONTENT_ACCESS } from './testing/access/content';
import { PAYMENT_ACCESS } from './testing/access/payments';
import { ROLES } from './testing/access/roles';
import { SHEET_ACCESS } from './testing/access/sheets';
import { TRAINING_ACCESS } from './testing/access/training';
import { newEmail, sharedTestServer } from './testing/test-server';

const server = sharedTestServer();

/** The status for each role. The sheet is private unless `sheet` says otherwise. */
const TABLE = [...ACCOUNT_ACCESS, ...SHEET_ACCESS, ...PAYMENT_ACCESS, ...TRAINING_ACCESS, ...CONTENT_ACCESS].map(
  (row) => ({
    sheet: 'private',
    ...row,
  }),
);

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

test.each(TABLE)('$route on a $sheet sheet', async ({ route, sheet, params, query, json, statuses }) => {
  const owner = await server.signUp();
  const { id } = await server.scan(owner);
  await server.patch(owner, id, SHEET_CHANGES[sheet]);
  const context = { owner, id };
  const url = endpointUrl(endpoints[route], params?.(context) ?? { id, number: 1 });
  const path = url.replace('/api/v1', '') + (query ? `?${new URLSearchParams(query(context))}` : '');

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
