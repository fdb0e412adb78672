import { expect, test } from 'vitest';
import { DAY_MS } from '../../platform/clock';
import { newEmail, sharedTestServer } from '../../testing/test-server';

const server = sharedTestServer({ BILLING: 'on', FREE_SCANS: '2', PREMIUM_SCANS_PER_MONTH: '3' });

const NOT_MUSIC = { files: [new File(['a shopping list'], 'list.png')] };
const left = async (user) => (await server.status(user)).remaining_sheet_scans;
const scanAgain = (user, id) => server.post('/scan-again/', { id }, user);
const renew = async (user) => Object.assign(user, (await server.post('/accounts/refresh-token', user)).body);

test('the quota is public, each scan spends one, and deleting a finished sheet returns nothing', async () => {
  const { body: config } = await server.call('GET', '/config/');
  expect(config).toMatchObject({ is_billing_enabled: true, quota: { free_scans: 2, premium_scans_per_month: 3 } });

  const user = await server.signUp();
  const sheet = await server.scan(user);
  expect(await left(user)).toBe(1);
  await scanAgain(user, sheet.id);
  await server.settled(user, sheet.id);
  expect(await left(user)).toBe(0);

  expect((await scanAgain(user, sheet.id)).body.zero_scans_left).toBe(true);
  await server.call('DELETE', `/musicsheets/${sheet.id}/`, { as: user });
  expect(await server.upload(user)).toMatchObject({ status: 400, body: { zero_scans_left: true } });
});

test('a refused upload, a failed scan and a scan deleted while running cost nothing', async () => {
  const user = await server.signUp();
  await server.upload(user, { title: 'x' });
  expect(await server.scan(user, NOT_MUSIC)).toMatchObject({
    state: 'Failed',
    error: 'StaffDetectionError',
    error_message: 'No staves were found on page 1.',
  });
  expect(await left(user)).toBe(2);

  server.scanner.hold('Regretted');
  const { body } = await server.upload(user, { title: 'Regretted' });
  expect(await left(user)).toBe(1);
  await server.call('DELETE', `/musicsheets/${body.id}/`, { as: user });
  expect(await left(user)).toBe(2);
});

test('scanning a failed sheet again is free, even with no scans left', async () => {
  const user = await server.signUp();
  server.scanner.hold('Unlucky').fail();
  const failed = await server.scan(user, { title: 'Unlucky' });
  await server.scan(user);
  await server.scan(user);

  await scanAgain(user, failed.id);
  expect(await server.settled(user, failed.id)).toMatchObject({ state: 'Completed', error: null });
  expect(await left(user)).toBe(0);
});

test('of 20 uploads at once with one scan left, exactly one is accepted', async () => {
  const user = await server.signUp();
  await server.scan(user);
  const answers = await Promise.all(Array.from({ length: 20 }, () => server.upload(user)));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, ...Array(19).fill(400)]);
  expect((await server.call('GET', '/musicsheets/', { as: user })).body.data).toHaveLength(2);
  expect(await left(user)).toBe(0);
});

test("a guest's scan is charged when it is claimed, and stays unclaimed when nothing is left", async () => {
  const user = await server.signUp();
  await server.scan(user);
  const paid = await server.upload(undefined, { email: user.email });
  expect(await left(user)).toBe(1);
  expect((await server.enterCode(user.email)).claimed_sheet_ids).toEqual([paid.body.id]);
  expect(await left(user)).toBe(0);

  await server.upload(undefined, { email: user.email });
  expect((await server.enterCode(user.email)).claimed_sheet_ids).toEqual([]);
});

test("a guest's scan that fails after it was claimed is refunded", async () => {
  const email = newEmail();
  const scan = server.scanner.hold('Blurred');
  const { body } = await server.upload(undefined, { email, title: 'Blurred' });
  const user = await server.enterCode(email);
  expect(await left(user)).toBe(1);
  scan.fail();
  await server.settled(user, body.id);
  expect(await left(user)).toBe(2);
});

test('premium scans come back each month, granted scans do not, and premium ends on its day', async () => {
  const user = await server.signUp();
  await server.admin('grant-premium', user.email, '40');
  await server.admin('grant-scans', user.email, '2');
  expect(await server.status(user)).toMatchObject({ role: 'premium', remaining_sheet_scans: 5 });
  for (let count = 0; count < 4; count++) await server.scan(user);
  expect(await left(user)).toBe(1);

  server.skip(32 * DAY_MS);
  expect(await left(await renew(user))).toBe(3 + 1);
  server.skip(8 * DAY_MS);
  expect(await server.status(await renew(user))).toMatchObject({
    role: 'trial',
    subscription: { status: 'inactive' },
    remaining_sheet_scans: 2 + 1,
  });
});

test("a promo code grants at sign-up, and its premium outlasts the operator's", async () => {
  const unknown = await server.post('/accounts/signup', { email: newEmail(), promo_code: 'CHOIR' });
  expect(unknown).toMatchObject({ status: 400, body: { promo_code: [expect.any(String)] } });

  await server.admin('add-promo', 'Choir', '5', '7');
  const user = await server.signUp({ promo_code: 'choir' });
  expect(user.profile).toMatchObject({ role: 'premium', remaining_sheet_scans: 3 + 5 });
  expect(await server.admin('grant-premium', user.email)).toContain('premium lifetime');
  expect(await server.admin('revoke-premium', user.email)).toContain('premium active_non_renewing');
});

test('a premium sheet is readable by premium members only', async () => {
  const [owner, reader] = [await server.signUp(), await server.signUp()];
  const { id } = await server.scan(owner);
  await server.patch(owner, id, { visibility: 4 });
  expect([await server.getSheet(undefined, id), await server.getSheet(reader, id)]).toEqual([undefined, undefined]);
  await server.admin('grant-premium', reader.email);
  expect((await server.getSheet(reader, id)).id).toBe(id);
});
