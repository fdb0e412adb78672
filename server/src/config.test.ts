import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assertSafeToListen, publicOrigin, readConfig, SETTING_NAMES } from './config';

const SECRET = '3f1c9a7be2d04c58a6b1e07f94d2c3ab';
const SMTP_URL = 'smtp://mail.example.org';

test('with no settings the server is local, embedded and free', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    smtpUrl: undefined,
    billing: { isOn: false, freeScans: 3, premiumScansPerMonth: 30 },
  });
});

test('every wrong setting is named at once, and no value is repeated', () => {
  const wrong = {
    PORT: '80a',
    SMTP_URL: 'user:hunter2@mail',
    SECRET: 'a'.repeat(40),
    BILLING: 'maybe',
    SCAN_MEMORY_MB: '1.5',
  };
  for (const name of Object.keys(wrong)) expect(() => readConfig(wrong)).toThrow(`The setting ${name} must be`);
  expect(() => readConfig(wrong)).not.toThrow('hunter2');
});

test('settings that contradict each other are named along with malformed ones, and consequences are not', () => {
  const read = () => readConfig({ PORT: 'x', STRIPE_SECRET_KEY: 'sk_test_1', S3_BUCKET: 'NO', S3_REGION: 'eu-west-1' });
  expect(read).toThrow(/PORT must be.*S3_BUCKET must be 3 to.*S3_ACCESS_KEY_ID must be set.*STRIPE_WEBHOOK_SECRET/s);
  expect(read).not.toThrow('S3_BUCKET must be set');
});

test('no setting is echoed, whatever is wrong with it', () => {
  for (const value of ['hunter2 !', '{"hunter2": [1]}', '[{"hunter2": 1}]', 'hunter2=ftp://u:hunter2@host']) {
    const read = () => readConfig(Object.fromEntries(SETTING_NAMES.map((name) => [name, value])));
    expect(read).toThrow('The setting PORT');
    expect(read).not.toThrow(/hunter2/i);
  }
});

test('machines that share a database and a bucket must share a secret', () => {
  const bucket = { S3_BUCKET: 'scores', S3_REGION: 'eu-west-1', S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b' };
  const shared = { ...bucket, DATABASE_URL: 'postgres://db.example.org/scores' };
  expect(() => readConfig(shared)).toThrow('SECRET must be set, the same for all');
  expect(readConfig({ ...shared, SECRET }).s3.bucket).toBe('scores');
  expect(readConfig(bucket).secret).toBeUndefined();
});

test.each(['127.0.0.1', '127.0.0.2', 'localhost', '::1'])('%s needs neither mail server nor secret', (HOST) => {
  expect(() => assertSafeToListen(readConfig({ HOST }))).not.toThrow();
});

test.each(['0.0.0.0', '::', '192.0.2.1', '127.example.org'])('%s needs both', (HOST) => {
  expect(() => assertSafeToListen(readConfig({ HOST }))).toThrow('SMTP_URL and SECRET must be set');
  expect(() => assertSafeToListen(readConfig({ HOST, SMTP_URL }))).toThrow('so SECRET must be set');
  expect(() => assertSafeToListen(readConfig({ HOST, SMTP_URL, SECRET }))).not.toThrow();
});

test('links use PUBLIC_URL, else the address that is listened on', () => {
  expect(publicOrigin(readConfig({ PUBLIC_URL: 'https://scores.example.org/' }), 3000)).toBe(
    'https://scores.example.org',
  );
  expect(publicOrigin(readConfig({ HOST: '::1' }), 8080)).toBe('http://[::1]:8080');
});

test('the manual describes every setting', () => {
  const manual = ['server', 'services', 'billing', 'accounts']
    .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
    .join('');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\n| \`${name}\` `))).toEqual([]);
});

const STRIPE = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' };

test("a provider's key turns billing on, unless BILLING says otherwise", () => {
  const isOn = (env) => readConfig(env).billing.isOn;
  expect([STRIPE, { REVENUECAT_SECRET_KEY: 'sk_1' }, { ...STRIPE, BILLING: 'off' }].map(isOn)).toEqual([
    true,
    true,
    false,
  ]);
});

test("prices are read in the currency's smallest unit", () => {
  expect(readConfig({ PRICE_MONTHLY: '8.2' }).billing.prices).toMatchObject({
    currency: 'EUR',
    monthly: 820,
    lifetime: 5999,
  });
  const yen = {
    CURRENCY: 'jpy',
    PRICE_MONTHLY: '700',
    PRICE_YEARLY: '3900',
    PRICE_LIFETIME: '9000',
    PRICE_SPECIAL_YEARLY: '2900',
  };
  expect(readConfig(yen).billing.prices).toMatchObject({ currency: 'JPY', monthly: 700 });
});

test.each([
  ['STRIPE_SECRET_KEY', { STRIPE_SECRET_KEY: 'sk_test_1' }],
  ['STRIPE_PUBLISHABLE_KEY', { ...STRIPE, STRIPE_PUBLISHABLE_KEY: 'sk_test_1' }],
  ['STRIPE_PUBLISHABLE_KEY', { ...STRIPE, STRIPE_PUBLISHABLE_KEY: 'pk_live_1' }],
  ['REVENUECAT_IOS_KEY', { REVENUECAT_SECRET_KEY: 'sk_1', REVENUECAT_IOS_KEY: 'sk_1' }],
  ['FIREBASE_SERVICE_ACCOUNT', { FIREBASE_SERVICE_ACCOUNT: '/etc/key.json' }],
  ['PRICE_YEARLY', { PRICE_YEARLY: '24,99' }],
  ['PRICE_YEARLY', { PRICE_YEARLY: '0.00' }],
  ['PRICE_MONTHLY', { CURRENCY: 'JPY' }],
  ['CURRENCY', { CURRENCY: 'euro' }],
  ['SOUND_BANKS', { SOUND_BANKS: 'https://sounds.example.org/' }],
  ['TOOL_LINKS', { TOOL_LINKS: 'Vocal remover=javascript:void(0)' }],
])('%s is refused in %o', (name, env) => {
  expect(() => readConfig(env)).toThrow(`The setting ${name} must`);
});

test.each(SETTING_NAMES.filter((name) => name.startsWith('STAND_IN_')))('%s cannot be used in production', (name) => {
  const standIn = { [name]: 'http://127.0.0.1:4000' };
  expect(() => readConfig({ ...standIn, PUBLIC_URL: 'http://localhost:3000' })).not.toThrow();
  const signs = [
    { NODE_ENV: 'production' },
    { HOST: '0.0.0.0' },
    { PUBLIC_URL: 'https://scores.example.org' },
    { PROXY_HOPS: '1' },
  ];
  for (const sign of signs)
    expect(() => readConfig({ ...standIn, ...sign })).toThrow(`${name} must be unset in production`);
  expect(() => readConfig({ [name]: 'http://stand-in.example.org' })).toThrow('on loopback');
});

test('the hub lists no other site until the operator names one', () => {
  expect(readConfig({}).toolLinks).toEqual([]);
  expect(readConfig({ TOOL_LINKS: 'Vocal remover=https://a.example/?to=1, Key=https://b.example' }).toolLinks).toEqual([
    { name: 'Vocal remover', url: 'https://a.example/?to=1' },
    { name: 'Key', url: 'https://b.example' },
  ]);
});

test('a live Stripe key is never sent to a stand-in', () => {
  const env = { ...STRIPE, STRIPE_SECRET_KEY: 'sk_live_1', STAND_IN_STRIPE_URL: 'http://127.0.0.1:4000' };
  expect(() => readConfig(env)).toThrow('must be unset with a live key');
});
