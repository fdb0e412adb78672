import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { newEmail, sharedTestServer } from '../testing/test-server';

const inbox = [];
let isDown = false;
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onConnect: (_session, done) =>
    done(isDown ? Object.assign(new Error('Try later'), { responseCode: 421 }) : undefined),
  async onData(stream, { envelope }, done) {
    const [, headers, body] = /^(.*?)\r\n\r\n(.*)$/s.exec(await text(stream));
    const decoded = body
      .replace(/=\r\n/g, '')
      .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    inbox.push({ to: envelope.rcptTo.map(({ address }) => address), headers, body: decoded });
    done();
  },
});
const listener = smtp.listen(0, '127.0.0.1');
await once(listener, 'listening');
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

const server = sharedTestServer({
  SMTP_URL: `smtp://127.0.0.1:${listener.address().port}`,
  PUBLIC_URL: 'https://scores.example.org',
});
const mailsTo = (email) => inbox.filter(({ to }) => to.includes(email));

async function enterMailedCode(email) {
  await expect.poll(() => mailsTo(email)).toHaveLength(1);
  const [, magic_token] = /^([2-9A-Z]{6})\r$/m.exec(mailsTo(email)[0].body);
  const { body } = await server.post('/accounts/verify-magic-code', { email, magic_token });
  return { ...body, ...body.profile };
}

async function signUp() {
  const email = newEmail();
  expect((await server.post('/accounts/signup', { email })).body).toEqual({ code_delivery: 'email' });
  return enterMailedCode(email);
}

test('the code comes by mail, as text and as HTML', async () => {
  const [{ headers, body }] = mailsTo((await signUp()).email);
  expect(headers).toContain('From: Stavelight <no-reply@scores.example.org>');
  expect(body).toMatch(/text\/plain.*text\/html/s);
});

test('while the mail server is down sign-up succeeds, and the code follows once it is back', async () => {
  const email = newEmail();
  isDown = true;
  expect((await server.post('/accounts/signup', { email })).status).toBe(201);
  await expect.poll(() => server.errors.join()).toContain('421');
  isDown = false;
  expect((await enterMailedCode(email)).email).toBe(email);
});

test('"sheet is ready" goes to those who asked, with a link and the title as text', async () => {
  const [quiet, keen] = [await signUp(), await signUp()];
  await server.call('PATCH', `/accounts/profile/${keen.id}/`, { as: keen, json: { is_ready_email_enabled: true } });
  await server.scan(quiet);
  await server.scan(keen, { files: [new File([''], 'blank.png')] });
  const { id } = await server.scan(keen, { title: '<b>Air</b>\r\nBcc: other@example.org' });

  await expect.poll(() => mailsTo(keen.email)).toHaveLength(2);
  const { to, headers, body } = mailsTo(keen.email)[1];
  expect(to).toEqual([keen.email]);
  expect(headers).not.toMatch(/^Bcc/m);
  expect(body).toContain(`href="https://scores.example.org/music-sheet?id=${id}"`);
  expect(body.split('text/html')[1]).toContain('&#60;b&#62;Air');
  expect(mailsTo(quiet.email)).toHaveLength(1);
});

test('mail speaks the language chosen in the account, or else the one the app last spoke', async () => {
  const email = newEmail();
  const headers = { 'accept-language': 'fr, en;q=0.5, de-AT;q=0.8' };
  await server.call('POST', '/accounts/signup', { json: { email }, headers });
  const user = await enterMailedCode(email);
  expect(mailsTo(email)[0].body).toMatch(/Mit diesem Code.*<html lang="de">/s);
  expect(user.language).toBe(null);

  const change = (json) => server.call('PATCH', `/accounts/profile/${user.id}/`, { as: user, json });
  async function nextReadyMail() {
    const count = mailsTo(email).length;
    await server.call('GET', '/status/', { as: user, headers });
    await server.scan(user);
    await expect.poll(() => mailsTo(email)).toHaveLength(count + 1);
    return mailsTo(email)[count].body;
  }
  await change({ is_ready_email_enabled: true });
  expect(await nextReadyMail()).toContain('fertig gelesen');
  expect((await change({ language: 'en' })).body.language).toBe('en');
  expect((await change({ language: 'fr' })).status).toBe(400);
  expect(await nextReadyMail()).toContain('finished reading');
});
