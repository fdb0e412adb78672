import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import { newEmail, sharedTestServer } from '../../testing/test-server';

const server = sharedTestServer({ RATE_LIMITS: 'on', PROXY_HOPS: '1' });

let network = 0;
const askForCode = (path, json, ip = `192.0.2.${++network}`) =>
  server.call('POST', `/accounts/${path}`, { json, headers: { 'x-forwarded-for': ip } });
const verify = (email, magic_token) => server.post('/accounts/verify-magic-code', { email, magic_token });
const refresh = (token) => server.post('/accounts/refresh-token', { refresh: token });
const statusOf = async (as) => (await server.call('GET', '/status/', { as })).status;

async function pendingSignUp() {
  const email = newEmail();
  await askForCode('signup', { email });
  return { email, code: await server.takeCode(email) };
}

test('a network that has tried 30 unknown promo codes learns nothing more for an hour', async () => {
  await server.admin('add-promo', 'CHOIR', '0', '30');
  const tryPromo = async (promo_code, ip = '198.51.100.7') =>
    (await askForCode('signup', { email: newEmail(), promo_code }, ip)).status;
  for (let guess = 0; guess < 30; guess++) expect(await tryPromo(`GUESS${guess}`)).toBe(400);
  expect([await tryPromo('GUESS'), await tryPromo('CHOIR')]).toEqual([429, 429]);
  expect([await tryPromo(''), await tryPromo('CHOIR', '198.51.100.8')]).toEqual([201, 201]);
  server.skip(HOUR_MS);
  expect(await tryPromo('CHOIR')).toBe(201);
});

describe('codes', () => {
  test('sign-up needs only an address, in any case, and the code works once', async () => {
    const answer = await askForCode('signup', { email: '  Zoë+Alto@Example.Museum ' });
    expect(answer).toMatchObject({ status: 201, body: { code_delivery: 'terminal' } });
    const email = 'zoë+alto@example.museum';
    const code = await server.takeCode(email);
    expect(code).toMatch(/^[2-9A-HJ-NP-Z]{6}$/);

    const { body } = await verify(email, code.toLowerCase());
    expect(body).toMatchObject({
      user: { email },
      profile: { role: 'trial', nickname: null, remaining_sheet_scans: null },
    });
    expect(await server.status(body)).toMatchObject({ id: body.profile.id, email, is_processing: false, data: {} });
    expect(await verify(email, code)).toMatchObject({ status: 400, body: { error: 'Code expired' } });
  });

  test('a known address signs in to its account and cannot sign up again', async () => {
    const user = await server.signUp();
    expect(await askForCode('signup', { email: user.email })).toMatchObject({
      status: 400,
      body: { code: 'email_taken', email: [expect.any(String)] },
    });
    await askForCode('signin', { email: user.email });
    expect((await server.enterCode(user.email)).id).toBe(user.id);
  });

  test('an unknown or malformed address is a field error', async () => {
    expect((await askForCode('signin', { email: newEmail() })).body.code).toBe('unknown_email');
    for (const email of [undefined, 7, 'alto', 'a@b.org\r\nBcc: c@d.org']) {
      expect(await askForCode('signup', { email })).toMatchObject({
        status: 400,
        body: { email: [expect.any(String)] },
      });
    }
  });

  test('a code ends after ten minutes, and a new one replaces it', async () => {
    const { email, code } = await pendingSignUp();
    server.skip(10 * MINUTE_MS);
    expect((await verify(email, code)).body.error).toBe('Code expired');
    await askForCode('signin', { email });
    const newCode = await server.takeCode(email);
    expect((await verify(email, code)).body).toMatchObject({ code: 'wrong_code', remaining_attempts: 4 });
    expect((await verify(email, newCode)).status).toBe(200);
  });

  test('of 20 wrong codes at once five count, and then even the right one is refused', async () => {
    const { email, code } = await pendingSignUp();
    const answers = await Promise.all(Array.from({ length: 20 }, () => verify(email, '000000')));
    const counted = answers.filter(({ status }) => status === 400).map(({ body }) => body.remaining_attempts);
    expect(counted.sort((a, b) => a - b)).toEqual([1, 2, 3, 4]);
    expect(await verify(email, code)).toMatchObject({
      status: 429,
      body: { error: 'Too many failed attempts. Try again later.', remaining_attempts: 0 },
    });

    server.skip(MINUTE_MS);
    await askForCode('signin', { email });
    expect((await server.enterCode(email)).access).toBeTypeOf('string');
  });

  test('ten failures lock the address for an hour, new code or not', async () => {
    const { email } = await pendingSignUp();
    let code: string;
    for (let round = 0; round < 2; round++) {
      for (let attempt = 0; attempt < 5; attempt++) await verify(email, '000000');
      server.skip(MINUTE_MS);
      await askForCode('signin', { email });
      code = await server.takeCode(email);
    }
    expect((await verify(email, code)).status).toBe(429);

    server.skip(HOUR_MS);
    await askForCode('signin', { email });
    expect((await verify(email, await server.takeCode(email))).status).toBe(200);
  });

  test('an address gets one code in 30 seconds and five in an hour', async () => {
    const { email } = await pendingSignUp();
    const early = await askForCode('signin', { email });
    expect(early.status).toBe(429);
    expect(Number(early.headers.get('retry-after'))).toBe(early.body.retry_after_seconds);

    const statuses = [];
    for (let count = 0; count < 5; count++) {
      server.skip(30 * SECOND_MS);
      statuses.push((await askForCode('signin', { email })).status);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
  });

  test('a network gets 30 codes in an hour, whatever it puts before the proxy entry', async () => {
    const ask = (_, index) => askForCode('signup', { email: newEmail() }, `203.0.113.${index}, 198.51.100.1`);
    const answers = await Promise.all(Array.from({ length: 33 }, ask));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(30);
    expect((await askForCode('signup', { email: newEmail() })).status).toBe(201);
  });
});

describe('sessions', () => {
  test('ten tabs refreshing at once all get the same successor', async () => {
    const user = await server.signUp();
    const answers = await Promise.all(Array.from({ length: 10 }, () => refresh(user.refresh)));
    const successors = new Set(answers.map(({ body }) => body.refresh));
    expect(successors.size).toBe(1);
    expect(successors.has(user.refresh)).toBe(false);
    for (const { body } of answers) expect(await statusOf(body)).toBe(200);
  });

  test('a client that never stores the new refresh token keeps working', async () => {
    const user = await server.signUp();
    await refresh(user.refresh);
    server.skip(2 * DAY_MS);
    expect(await statusOf(user)).toBe(401);
    expect(await statusOf((await refresh(user.refresh)).body)).toBe(200);
  });

  test('an older token has a minute of grace, and then ends the session for everyone', async () => {
    const user = await server.signUp();
    const latest = (await refresh((await refresh(user.refresh)).body.refresh)).body;
    expect((await refresh(user.refresh)).body.refresh).toBe(latest.refresh);

    server.skip(MINUTE_MS);
    expect((await refresh(user.refresh)).status).toBe(401);
    expect((await refresh(latest.refresh)).status).toBe(401);
    expect(await statusOf(latest)).toBe(401);
  });

  test('a session ends after 180 days however often it is refreshed', async () => {
    const user = await server.signUp();
    server.skip(179 * DAY_MS);
    const renewed = await refresh(user.refresh);
    expect(renewed.status).toBe(200);
    server.skip(DAY_MS);
    expect((await refresh(renewed.body.refresh)).status).toBe(401);
  });

  test('logout ends this session at once and leaves the other device alone', async () => {
    const phone = await server.signUp();
    await askForCode('signin', { email: phone.email });
    const laptop = await server.enterCode(phone.email);

    expect((await server.post('/accounts/logout', { refresh: phone.refresh })).status).toBe(204);
    expect([await statusOf(phone), (await refresh(phone.refresh)).status, await statusOf(laptop)]).toEqual([
      401, 401, 200,
    ]);
  });

  test('a token is good only unchanged and for its own purpose', async () => {
    const user = await server.signUp();
    expect(await statusOf({ access: user.refresh })).toBe(401);
    expect((await refresh(user.access)).status).toBe(401);
    expect((await refresh(user.refresh.replace('.0.', '.1.'))).status).toBe(401);
    expect(await statusOf(user)).toBe(200);
  });
});

test('only the listed profile fields are writable', async () => {
  const user = await server.signUp();
  const patch = (json) => server.call('PATCH', `/accounts/profile/${user.id}/`, { as: user, json });
  const { body } = await patch({
    nickname: ' Alto 2 ',
    vocal_range: 'contralto',
    role: 'admin',
    email: 'x@example.org',
  });
  expect(body).toMatchObject({ nickname: 'Alto 2', vocal_range: 'contralto', role: 'trial', email: user.email });
  expect((await patch({ is_ready_email_enabled: true })).body).toMatchObject({
    nickname: 'Alto 2',
    is_ready_email_enabled: true,
  });
  expect((await patch({ role: 'admin' })).body.role).toBe('trial');
  expect((await patch({ vocal_range: 'kazoo' })).status).toBe(400);
});
