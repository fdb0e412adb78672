import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../platform/clock';
import { IS_BACKED_UP } from '../../platform/db/schema';
import { TUNE } from '../../testing/scripted-scanner';
import { newEmail, sharedTestServer } from '../../testing/test-server';
import { deleteAccount } from './delete-account';

const server = sharedTestServer();

const prepare = async (as) => server.origin + (await server.post('/accounts/export/', undefined, as)).body.url;
const patch = (as, json) => server.call('PATCH', `/accounts/profile/${as.id}/`, { as, json });

test("the archive holds the member's profile, scores and uploads, under safe names, and nothing of anyone else", async () => {
  const [user, other] = [await server.signUp({ onboarding: { goals: ['teach'] } }), await server.signUp()];
  await server.scan(user, { title: '../../Air: "on a G"' });
  await server.scan(other, { title: 'Not theirs' });

  const answer = await fetch(await prepare(user));
  expect(answer.headers.get('content-disposition')).toMatch(/^attachment; filename="stavelight-[\d-]+\.zip"$/);
  const files = Object.entries(unzipSync(new Uint8Array(await answer.arrayBuffer())));
  const read = (end) => strFromU8(files.find(([name]) => name.endsWith(end))[1]);

  expect(JSON.parse(read('account.json'))).toMatchObject({
    email: user.email,
    survey: { goals: ['teach'] },
    scans: [{}],
  });
  expect(read('score.musicxml')).toContain('<score-partwise');
  expect(read('page.png')).toBe(TUNE);
  expect(files.map(([name]) => name).filter((name) => /(^|\/)\.|[:"\\]/.test(name))).toEqual([]);
  expect(files.map(([name, content]) => name + strFromU8(content)).join()).not.toMatch(
    /Not theirs|review_seed|apple_grant/,
  );
});

test('a download link ends after five minutes, with its session, and with a ban', async () => {
  const user = await server.signUp();
  const statusOf = async (url) => (await fetch(url)).status;
  const early = await prepare(user);
  server.skip(5 * MINUTE_MS);
  const late = await prepare(user);
  expect([await statusOf(early), await statusOf(`${late}x`), await statusOf(late)]).toEqual([403, 403, 200]);

  await server.admin('ban', user.email);
  expect(await statusOf(late)).toBe(403);
  await server.admin('unban', user.email);
  await server.post('/accounts/logout', { refresh: user.refresh });
  expect(await statusOf(late)).toBe(403);
});

test('deleting an account leaves no row, file or token of it, also in the middle of a scan', async () => {
  const [user, other] = [await server.signUp({ fcm_token: 'phone' }), await server.signUp()];
  const [shared, kept] = [await server.scan(user), await server.scan(other)];
  await server.patch(user, shared.id, { visibility: 3 });
  await server.admin('grant-premium', user.email);
  const scan = server.scanner.hold('Unfinished');
  const running = (await server.upload(user, { title: 'Unfinished' })).body;

  expect((await server.call('DELETE', `/accounts/delete/${user.id}/`, { as: user })).status).toBe(204);
  scan.finish();

  const haveFiles = (stored) => [shared, running, kept].map(({ id }) => stored.includes(id));
  await expect.poll(() => server.storedSheets().then(haveFiles)).toEqual([false, false, true]);
  // Counters of recent requests stay for their hour, so that deleting an account does not reset a limit.
  for (const table of Object.keys(IS_BACKED_UP).filter((name) => name !== 'rate_events')) {
    const { rows } = await sql`select t::text from ${sql.table(table)} t`.execute(server.services.db);
    expect(JSON.stringify(rows), table).not.toMatch(new RegExp(`${user.id}|${user.email}`));
  }
  expect((await server.call('GET', `/musicsheets/${shared.id}/`)).status).toBe(404);
  expect((await server.post('/accounts/refresh-token', { refresh: user.refresh })).status).toBe(401);
  expect((await server.post('/accounts/signup', { email: user.email })).status).toBe(201);
});

test('an account whose billing cannot be ended stays', async () => {
  const user = await server.signUp();
  const billing = { beforeDelete: () => Promise.reject(new Error('Stripe is down')) };
  await expect(deleteAccount(server.services, [billing], user)).rejects.toThrow('Stripe is down');
  expect((await server.status(user)).id).toBe(user.id);
});

test('the survey sets voice, instrument and level, at sign-up or later, and never makes a call fail', async () => {
  const onboarding = { instrument: 'cello', vocal_range: 'baritone', experience: 'many', odd: { a: 1 }, nul: '\0' };
  expect((await server.signUp({ onboarding })).profile).toMatchObject({
    has_onboarding_completed: true,
    default_instrument: 'cello',
    vocal_range: 'baritone',
    starting_level: 'medium',
  });
  expect((await server.post('/accounts/signup', { email: newEmail(), onboarding: 'none' })).status).toBe(201);

  const user = await server.signUp({ onboarding: {} });
  expect(user.profile).toMatchObject({
    has_onboarding_completed: false,
    has_chosen_vocal_range: false,
    vocal_range: 'tenor',
  });
  await patch(user, { vocal_range: 'soprano' });
  expect((await patch(user, { onboarding_data: { vocal_range: 'unknown' } })).body).toMatchObject({
    has_onboarding_completed: true,
    vocal_range: 'soprano',
  });
});

test('a push token has one owner, and goes with its session', async () => {
  const [first, second] = [await server.signUp({ fcm_token: 'tablet' }), await server.signUp()];
  expect(first.profile.has_fcm_token).toBe(true);
  expect((await patch(second, { fcm_token: 'tablet' })).body.has_fcm_token).toBe(true);
  expect((await server.status(first)).has_fcm_token).toBe(false);

  await server.post('/accounts/logout', { refresh: second.refresh });
  await server.post('/accounts/signin', { email: second.email });
  expect((await server.enterCode(second.email)).profile.has_fcm_token).toBe(false);
});
