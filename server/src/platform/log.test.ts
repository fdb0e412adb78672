import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { expect, test } from 'vitest';
import { readConfig } from '../config';
import { createLog } from './log';
import { createSigner } from './signer';

const SETTINGS = {
  SECRET: '3f1c9a7be2d04c58a6b1e07f94d2c3ab',
  DATABASE_URL: 'postgres://scores:r%40re%20viola@db.example.org/scores',
  SMTP_URL: 'smtps://mailer:contrabassoon@mail.example.org',
  S3_BUCKET: 'scores',
  S3_REGION: 'eu-west-1',
  S3_ACCESS_KEY_ID: 'KEYOFGMAJOR',
  S3_SECRET_ACCESS_KEY: 'key/of+E.minor',
};

function written(LOG_FORMAT, write) {
  const lines = [];
  const keep = (line) => lines.push(line);
  write(createLog(readConfig({ ...SETTINGS, LOG_FORMAT }).logging, { log: keep, error: keep }));
  return lines;
}

const signer = createSigner('another secret');
const ticket = signer.sign('sheet-ticket', randomUUID());
const jwt = await new SignJWT({}).setProtectedHeader({ alg: 'HS256' }).sign(signer.digest('access-token'));

test.each([
  ['a connection string', `cannot reach ${SETTINGS.DATABASE_URL}`, 'viola'],
  ['a password as a driver decodes it', 'password "r@re viola" was refused', 'viola'],
  ['the mail password', 'AUTH contrabassoon failed', 'contrabassoon'],
  ['a password that is no setting of ours', 'redis://user:p@ss@cache/0', 'ss@'],
  ['the secret', `key ${SETTINGS.SECRET}`, SETTINGS.SECRET],
  ['the storage key', 'signed with key/of+E.minor', 'E.minor'],
  ['a ticket in a URL', 'GET /export/?ticket=abc123&x=1', 'abc123'],
  ['a code in a URL', '/verify?email=x&magic_token=7KQ2MX', '7KQ2MX'],
  ['a bare ticket', `no sheet for "${ticket}"`, ticket.slice(-20)],
  ['an access token', `invalid input "${jwt}"`, jwt.slice(-20)],
  ['a header', 'authorization: Bearer opaque', 'opaque'],
  ['a Stripe key', 'Invalid API key sk_live_51Habcdef', '51Habcdef'],
  ["a user's address", '550 <zoë+choir@example.org> is unknown', 'choir'],
])('%s is hidden', (_name, text, secret) => {
  for (const format of ['text', 'json']) {
    const [line] = written(format, (log) => log.error(text, Object.assign(new Error(text), { input: text })));
    expect(line).toContain('[hidden]');
    expect(line).not.toContain(secret);
  }
});

test('what helps to find a fault stays', () => {
  const stack =
    'Error: connect ECONNREFUSED 10.0.0.5:5432\n    at file:///srv/node_modules/pg-boss@12.40.0/index.js:1:2';
  const lines = written('json', (log) => {
    log.error('A "scan" job failed.', { stack }, { request_id: 'abc' });
    log.info('Request', { status: 200 });
  });
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { time: expect.any(String), level: 'error', message: 'A "scan" job failed.', request_id: 'abc', error: stack },
    { time: expect.any(String), level: 'info', message: 'Request', status: 200 },
  ]);
  expect(lines.join('')).not.toContain('\n');
});
