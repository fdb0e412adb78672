import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../platform/clock';
import { newEmail, sharedTestServer } from '../../testing/test-server';

const server = sharedTestServer({ BILLING: 'on' });

async function signInWith(email, magic_token) {
  server.skip(MINUTE_MS);
  await server.post('/accounts/signin', { email });
  return server.post('/accounts/verify-magic-code', { email, magic_token });
}

test('a store-review account is premium and has a code that works again and again, for it alone', async () => {
  const [email, other] = [newEmail(), await server.signUp()];
  const code = (await server.admin('grant-review', email.toUpperCase())).slice(-6);

  await signInWith(email, code);
  const { body } = await signInWith(email, code);
  expect(body.profile).toMatchObject({ is_store_reviewer: true, subscription: { status: 'lifetime' } });
  expect((await signInWith(other.email, code)).body.code).toBe('wrong_code');
  expect(await server.admin('show', email)).toContain('store-review account');
  const row = await server.services.db.selectFrom('users').selectAll().where('email', '=', email).execute();
  expect(JSON.stringify(row)).not.toContain(`"${code}"`);

  await server.admin('revoke-review', email);
  expect((await server.call('GET', '/status/', { as: body })).status).toBe(401);
  expect((await signInWith(email, code)).body.code).toBe('wrong_code');
});

test('accounts are found by a part of the address or by id, and can be signed out', async () => {
  const user = await server.signUp();
  expect(await server.admin('accounts', user.id)).toMatch(new RegExp(`^\\S+\t${user.id}\t${user.email}\temail$`));
  expect(await server.admin('accounts', '@EXAMPLE')).toContain(user.email);
  expect(await server.admin('accounts', '%')).toBe('No account was found.');

  await server.admin('sign-out', user.email);
  expect((await server.post('/accounts/refresh-token', { refresh: user.refresh })).status).toBe(401);
});

test('a removed promo code is unknown, and what it gave stays', async () => {
  await server.admin('add-promo', 'choir', '5');
  const user = await server.signUp({ promo_code: ' Choir ' });
  expect(await server.admin('promos')).toBe('CHOIR\t5 scans\t0 days');

  await server.admin('remove-promo', 'choir');
  expect((await server.post('/accounts/signup', { email: newEmail(), promo_code: 'CHOIR' })).status).toBe(400);
  expect((await server.status(user)).remaining_sheet_scans).toBe(8);
  await expect(server.admin('remove-promo', 'choir')).rejects.toThrow('no promo code CHOIR');
});
