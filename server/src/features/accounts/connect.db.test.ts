import { createHash } from 'node:crypto';
import { CLIENT_IDS, Issuer, startOidcStandIn } from '@stavelight/stand-ins/oidc';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { newEmail, sharedTestServer } from '../../testing/test-server';

const standIn = await startOidcStandIn();
afterAll(() => standIn.close());
const server = sharedTestServer(standIn.settings);
const { issuer } = standIn;
const impostor = new Issuer();

const connect = (provider, json) => server.post(`/accounts/${provider}/connect`, { context: 'signup', ...json });
const withIdToken = async (provider, person, json = {}) =>
  connect(provider, { id_token: await issuer.idToken(provider, person), ...json });
const hasAccount = async (email) => (await server.admin('accounts', email)).includes(email);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function takeDown() {
  standIn.isDown = true;
  onTestFinished(() => void (standIn.isDown = false));
}

// First, while the server has no key set in its cache.
test('a provider that is down gives a clear error and changes nothing', async () => {
  const email = newEmail();
  takeDown();
  const answers = [
    await withIdToken('apple', { email }),
    await connect('google', { access_token: issuer.googleAccessToken({ email }) }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.error}`)).toEqual([
    '503 Apple cannot be reached. Try again in a moment.',
    '503 Google cannot be reached. Try again in a moment.',
  ]);
  expect(await hasAccount(email)).toBe(false);

  standIn.isDown = false;
  expect((await withIdToken('apple', { email })).status).toBe(200);
});

describe.each(['google', 'apple'])('%s', (provider) => {
  test('a sign-up makes one account, however many arrive at once, and it is known by its subject', async () => {
    const person = { email: newEmail(), sub: `${provider}-1` };
    const onboarding = { vocal_range: 'bass' };
    const answers = await Promise.all([1, 2, 3].map(() => withIdToken(provider, person, { onboarding })));
    expect(answers.filter(({ body }) => body.is_new_account)).toHaveLength(1);
    const { id } = await server.status(answers[0].body);
    for (const { body } of answers)
      expect(body.profile).toMatchObject({ id, auth_provider: provider, vocal_range: 'bass' });

    const moved = { ...person, email: newEmail(), aud: CLIENT_IDS[provider].ios };
    expect((await withIdToken(provider, moved, { context: 'login' })).body.profile).toMatchObject({
      id,
      email: moved.email,
    });
    expect((await withIdToken(provider, { sub: person.sub }, { context: 'login' })).body.profile.id).toBe(id);
  });

  test.each([
    ['made for another app', { aud: 'another.app' }],
    ['from another issuer', { iss: 'https://issuer.example' }],
    ['that has expired', { exp: 1_000_000_000 }],
    ['that never expires', { exp: undefined }],
    ['that names nobody', { sub: undefined }],
    ['with an unverified address', { email_verified: 'false' }],
    ['from another sign-in', { nonce: sha256('theirs') }, { nonce: 'ours' }],
    ['shown with its own nonce claim as the secret', { nonce: sha256('theirs') }, { nonce: sha256('theirs') }],
    ['shown without its nonce', { nonce: sha256('theirs') }],
  ])('a token %s is refused', async (_, claims, json) => {
    const email = newEmail();
    expect(await withIdToken(provider, { email, ...claims }, json)).toMatchObject({
      status: 400,
      body: { code: 'invalid_provider_token' },
    });
    expect(await hasAccount(email)).toBe(false);
  });

  test("a token with someone else's signature, or none, is refused", async () => {
    const [header, claims] = (await issuer.idToken(provider, { email: newEmail() })).split('.');
    const forged = await impostor.idToken(provider, { email: newEmail() });
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
    for (const id_token of [forged, `${header}.${claims}.${forged.split('.')[2]}`, unsigned, 'nonsense']) {
      expect((await connect(provider, { id_token })).body.code).toBe('invalid_provider_token');
    }
  });

  test('a login without an account is told to sign up first', async () => {
    const email = newEmail();
    for (const context of ['login', undefined]) {
      const { status, body } = await withIdToken(provider, { email }, { context });
      expect([status, body.error]).toEqual([400, expect.stringContaining('onboarding')]);
    }
    expect((await withIdToken(provider, { email }, { context: undefined, onboarding: {} })).status).toBe(200);
  });
});

test("Google's access token counts only if it was made for this app and is current", async () => {
  const withAccessToken = (claims) =>
    connect('google', { access_token: issuer.googleAccessToken({ email: newEmail(), ...claims }) });
  expect((await withAccessToken({})).body.profile.auth_provider).toBe('google');
  for (const claims of [{ aud: 'another.app' }, { exp: 1_000_000_000 }, { email_verified: false }]) {
    expect((await withAccessToken(claims)).body.code).toBe('invalid_provider_token');
  }
  expect((await connect('google', { access_token: 'unknown' })).body.code).toBe('invalid_provider_token');
  expect((await connect('google', {})).body.access_token).toEqual(['Send access_token or id_token.']);
});

test('accounts are never joined by address, in any direction', async () => {
  const byCode = await server.signUp();
  const email = newEmail();
  await withIdToken('google', { email });
  await server.upload(undefined, { email });

  const answers = [
    await withIdToken('google', { email: byCode.email }),
    await withIdToken('apple', { email }),
    await server.post('/accounts/signin', { email }),
    await server.post('/accounts/signup', { email }),
    await server.post('/accounts/verify-magic-code', { email, magic_token: await server.takeCode(email) }),
  ];
  expect(answers.map(({ body }) => body.auth_provider)).toEqual(['email', 'google', 'google', 'google', 'google']);
  for (const { status, body } of answers) {
    expect([status, body.non_field_errors]).toEqual([400, ['User is already registered with this e-mail address.']]);
  }
});

test("a provider's sign-up takes a promo code and claims the guest's scan by its ticket", async () => {
  const email = newEmail();
  const { id, ticket } = (await server.upload(undefined, { email })).body;
  await server.admin('add-promo', 'TERM', '0', '30');
  expect((await withIdToken('google', { email }, { promo_code: 'NOSUCH' })).body.promo_code).toHaveLength(1);

  const { body } = await withIdToken(
    'google',
    { email, nonce: sha256('ours') },
    { ticket, promo_code: 'term', nonce: 'ours' },
  );
  expect(body).toMatchObject({ claimed_sheet_ids: [id], profile: { role: 'premium' } });
});

test('deleting an Apple account revokes its consent, and goes ahead when Apple is down', async () => {
  async function signUp(sub) {
    const person = { email: newEmail(), sub, aud: CLIENT_IDS.apple.ios };
    return (await withIdToken('apple', person, { access_token: issuer.appleCode(person) })).body;
  }
  const remove = async (as) => (await server.call('DELETE', `/accounts/delete/${as.profile.id}/`, { as })).status;
  const [first, second] = [await signUp('first'), await signUp('second')];

  expect(await remove(first)).toBe(204);
  takeDown();
  expect(await remove(second)).toBe(204);
  expect(standIn.revoked).toEqual(['first']);
  expect(server.errors.join()).toContain('Revoking');
});

test("Apple's form is handed to the page in the fragment, and no other route takes a form", async () => {
  const body = new URLSearchParams({ state: 'a&b', code: 'c', user: '{}' });
  const answer = await fetch(`${server.origin}/apple-callback`, { method: 'POST', body, redirect: 'manual' });
  expect([answer.status, answer.headers.get('location')]).toEqual([303, '/apple-callback#state=a%26b&code=c']);
  expect(
    (await server.call('POST', '/accounts/signup', { body: new URLSearchParams({ email: newEmail() }) })).status,
  ).toBe(400);
});
