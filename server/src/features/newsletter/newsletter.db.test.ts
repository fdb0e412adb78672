import { startSmtpStandIn } from '@stavelight/stand-ins/smtp';
import { afterAll, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../platform/clock';
import { createLog } from '../../platform/log';
import { newEmail, PATIENCE, sharedTestServer } from '../../testing/test-server';
import { sweep } from '../../worker';
import { newsletterAccountData, parseIssue, sendIssue } from '.';
import { deliverConfirmation } from './deliver';

const smtp = await startSmtpStandIn();
afterAll(() => smtp.close());
const ORIGIN = 'https://scores.example.org';
const server = sharedTestServer({ SMTP_URL: smtp.url, PUBLIC_URL: ORIGIN, OPERATOR_NAME: 'Choir <&> Co' });

const mailsTo = (email) =>
  smtp.received.filter(({ to }) => to === email).map(({ source }) => source.replaceAll('=3D', '='));
const tokenIn = (mail, name) => new RegExp(`${ORIGIN}/email-newsletter\\?${name}=([\\w.-]+)`).exec(mail)[1];
const ask = (email, language = 'en') =>
  server.call('POST', '/newsletter/subscribe/', { json: { email }, headers: { 'accept-language': language } });
const follow = async (action, token) => (await server.post(`/newsletter/${action}/`, { token })).status;
const readers = () => server.admin('readers');
const send = (header, text = 'Hello.', to?) =>
  sendIssue(server.services, parseIssue(`---\n${header}\n---\n${text}`), to);

async function mailNumber(count, email) {
  await expect.poll(() => mailsTo(email), PATIENCE).toHaveLength(count);
  return mailsTo(email).at(-1);
}

async function join(email = newEmail(), language = 'en') {
  const before = mailsTo(email).length;
  await ask(email, language);
  expect(await follow('confirm', tokenIn(await mailNumber(before + 1, email), 'confirm'))).toBe(204);
  return email;
}

test('a stranger learns nothing about an address, and cannot flood it', async () => {
  const [reader, waiting] = [await join(), newEmail()];
  const answers = await Promise.all([reader, waiting, waiting.toUpperCase(), waiting].map((email) => ask(email)));
  expect(answers.map(({ status, body }) => [status, body])).toEqual(Array(4).fill([204, '']));
  // Confirmations leave in order, so this one comes after any of those.
  await join();
  expect([mailsTo(reader).length, mailsTo(waiting).length]).toEqual([1, 1]);
  expect(await readers()).not.toContain(waiting);

  server.skip(HOUR_MS);
  await ask(waiting, 'de');
  expect(await mailNumber(2, waiting)).toContain('<html lang="de">');
  expect((await ask('a@example.org\r\nBcc: b@example.org')).status).toBe(400);
});

test('a confirmation link serves one purpose for three days, and then the address is forgotten', async () => {
  const [reader, email] = [await join(), newEmail()];
  await ask(email);
  const token = tokenIn(await mailNumber(1, email), 'confirm');
  expect([await follow('unsubscribe', token), await follow('confirm', token.slice(0, -1))]).toEqual([404, 404]);
  server.skip(3 * DAY_MS);
  expect(await follow('confirm', token)).toBe(404);
  await sweep(server.services);
  await expect(server.admin('remove-reader', email)).rejects.toThrow('is not on the list');
  expect(await readers()).toContain(reader);
});

test('without a mail server, the link that is printed confirms', async () => {
  const email = newEmail();
  await ask(email);
  const { db } = server.services;
  const { id } = await db
    .selectFrom('newsletter_readers')
    .select('id')
    .where('email', '=', email)
    .executeTakeFirstOrThrow();
  const lines = [];
  const log = createLog({ format: 'text', secrets: [] }, { log: (line) => lines.push(line), error() {} });
  await deliverConfirmation({ ...server.services, mailer: undefined, log }, ORIGIN, { readerId: id });
  expect(await follow('confirm', tokenIn(lines[0], 'confirm'))).toBe(204);
  await server.admin('remove-reader', email);
});

test('an issue goes once to the confirmed readers of its language, with a way out', async () => {
  const [english, german, waiting] = [await join(), await join(newEmail(), 'de'), newEmail()];
  await ask(waiting, 'de');
  const header = 'subject: Neues\nlanguage: de';
  await expect(send(header, 'Hallo.', waiting)).rejects.toThrow('Subscribe with it first');
  expect(await send(header, '[Mehr](/blog) <b>fett</b> [x](javascript:alert(1))')).toContain('for 1 reader.');
  await expect(send('subject: Neues')).rejects.toThrow('Give a new issue a new subject');

  const mail = await mailNumber(2, german);
  const html = mail.split('text/html')[1];
  expect(html).toContain(`<a href="${ORIGIN}/blog">Mehr</a> &lt;b&gt;fett&lt;/b&gt; <a href="">x</a>`);
  expect(html).toMatch(/Choir &#60;&#38;&#62; Co.*Abbestellen/);
  expect(mail).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  expect([mailsTo(english).length, mailsTo(waiting).length]).toEqual([1, 1]);

  const link = server.origin + new RegExp(`^List-Unsubscribe: <${ORIGIN}(.+)>`, 'm').exec(mail)[1];
  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  // The old link also ends a subscription that was made anew.
  for (const body of [new URLSearchParams([...form]), form]) {
    await fetch(link);
    expect(await readers()).toContain(german);
    expect((await fetch(link, { method: 'POST', body })).status).toBe(200);
    expect(await readers()).not.toContain(german);
    await join(german);
  }
});

test('a member’s subscription is in their download, and ends with their account', async () => {
  const email = newEmail();
  await server.post('/accounts/signup', { email });
  const [, magic_token] = /^Subject: (\w{6})/m.exec(await mailNumber(1, email));
  const { body: as } = await server.post('/accounts/verify-magic-code', { email, magic_token });
  await join(email);

  const files = [];
  for await (const file of newsletterAccountData(server.services).files(as.profile.id)) files.push(file);
  expect(JSON.parse(files[0].content)).toMatchObject({ email, language: 'en', confirmed_at: expect.any(String) });
  const { url } = (await server.post('/accounts/export/', {}, as)).body;
  expect(await (await fetch(server.origin + url)).text()).toContain('newsletter.json');

  await server.call('DELETE', `/accounts/delete/${as.profile.id}/`, { as });
  expect(await readers()).not.toContain(email);
});

test('one network can sign up twenty addresses an hour', async () => {
  const limitByIp = (limitsByIp) =>
    server.processes.map(({ services }) => Object.assign(services.config, { limitsByIp }));
  limitByIp(true);
  const statuses = [];
  for (let count = 0; count < 21; count++) statuses.push((await ask('again@example.org')).status);
  limitByIp(false);
  expect(statuses).toEqual([...Array(20).fill(204), 429]);
});

test.each([
  ['Hello', 'between two lines'],
  ['---\nsubject: "A\\r\\nBcc: b@example.org"\n---\nHello', 'one line'],
  ['---\nsubject: A\nlanguage: fr\n---\nHello', 'language'],
  ['---\nsubject: A\n---\n', 'no text'],
  ['---\nsubject: A\n---\n\0', 'not plain text'],
  [`---\nsubject: A\n---\n${'x'.repeat(30_000)}`, 'more than 30000'],
])('a faulty issue is refused: case %#', (text, cause) => {
  expect(() => parseIssue(text)).toThrow(cause);
});
