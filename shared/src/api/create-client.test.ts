import { expect, test } from 'vitest';
import { createClient } from './create-client';

const OLD = { access: 'old', refresh: 'r0' };
const NEW = { access: 'new', refresh: 'r1' };
const json = (status, body) => new Response(JSON.stringify(body), { status });
const unauthorized = () => json(401, { code: 'unauthorized', error: 'Sign in first.' });

/** A server that accepts only the new access token, and answers a refresh as the test says. */
function setUp(onRefresh = () => json(200, NEW), onCall?) {
  const store = { current: OLD };
  const requests = [];
  const api = createClient({
    tokens: { get: () => store.current, set: (tokens) => (store.current = tokens), takeDueRefresh: () => store.isDue },
    async fetch(url, init) {
      requests.push({ url, ...init });
      if (url.includes('refresh-token')) return onRefresh(store);
      if (onCall) return onCall(init, store);
      return init.headers.authorization === 'Bearer new' ? json(200, { data: { id: 'a' } }) : unauthorized();
    },
  });
  return {
    api,
    store,
    requests,
    refreshCount: () => requests.filter(({ url }) => url.includes('refresh-token')).length,
  };
}

test('calls that are refused together share one refresh and are repeated', async () => {
  const { api, store, refreshCount } = setUp();
  expect(await Promise.all([api.getSheet('a'), api.getSheet('a'), api.scanAgain('a')])).toEqual(
    Array(3).fill({ id: 'a' }),
  );
  expect([refreshCount(), store.current]).toEqual([1, NEW]);
});

test("another tab's fresh token is used without a refresh", async () => {
  const { api, refreshCount } = setUp(undefined, ({ headers }, store) => {
    store.current = NEW;
    return headers.authorization === 'Bearer new' ? json(200, { id: 'me' }) : unauthorized();
  });
  expect([await api.getStatus(), refreshCount()]).toEqual([{ id: 'me' }, 0]);
});

test('a call is repeated once only', async () => {
  const { api, requests } = setUp(undefined, unauthorized);
  await expect(api.getStatus()).rejects.toMatchObject({ code: 'unauthorized' });
  expect(requests).toHaveLength(3);
});

test('a refused refresh signs out, and a public sheet still opens', async () => {
  const { api, store } = setUp(unauthorized, ({ headers }) =>
    headers.authorization ? unauthorized() : json(200, { data: { id: 'a' } }),
  );
  expect([await api.getSheet('a'), store.current]).toEqual([{ id: 'a' }, null]);
});

test.each([
  { code: 'network', onRefresh: () => Promise.reject(new TypeError('Failed to fetch')) },
  { code: 'unavailable', onRefresh: () => new Response('<h1>Bad Gateway</h1>', { status: 502 }) },
  { code: 'unavailable', onRefresh: () => new Response('<h1>Hotel Wi-Fi</h1>', { status: 200 }) },
])('a refresh that fails as $code signs nobody out', async ({ code, onRefresh }) => {
  const { api, store } = setUp(onRefresh);
  await expect(api.getStatus()).rejects.toMatchObject({ code });
  expect(store.current).toBe(OLD);
});

test('signing out during a refresh is not undone by its answer', async () => {
  const { api, store } = setUp((store) => {
    store.current = null;
    return json(200, NEW);
  });
  await expect(api.deleteSheet('a')).rejects.toMatchObject({ code: 'unauthorized' });
  expect(store.current).toBeNull();
});

test('an error carries its code, sentence and details, and sign-in calls carry no token', async () => {
  const { api, requests } = setUp(undefined, () =>
    json(400, { code: 'wrong_code', error: 'No.', remaining_attempts: 4 }),
  );
  await expect(api.verifyCode({ email: 'a@example.org', magic_token: 'AAAAAA' })).rejects.toMatchObject({
    code: 'wrong_code',
    status: 400,
    message: 'No.',
    details: { remaining_attempts: 4 },
  });
  expect(requests[0].headers).not.toHaveProperty('authorization');
});

test('an upload numbers its pages from 1, and an id cannot leave its path', async () => {
  const { api, requests } = setUp(undefined, () => json(200, {}));
  await api.uploadSheet({ title: 'Air', files: [new File([''], 'a.png'), new File([''], 'b.png')] });
  expect([requests[0].body.get('files[1].page_number'), requests[0].body.get('files[1].file').name]).toEqual([
    '2',
    'b.png',
  ]);
  await api.getSheet('../status?');
  expect(requests[1].url).toBe('/api/v1/musicsheets/..%2Fstatus%3F/');
});

test('a refresh that is due goes before the call, and its failure does not stop the call', async () => {
  const due = setUp();
  due.store.isDue = true;
  await due.api.getSheet('a');
  expect(due.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, 'Bearer new']);

  const down = setUp(
    () => json(503, {}),
    () => json(200, { id: 'me' }),
  );
  down.store.isDue = true;
  expect([await down.api.getStatus(), down.store.current]).toEqual([{ id: 'me' }, OLD]);
});
