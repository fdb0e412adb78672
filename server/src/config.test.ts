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
