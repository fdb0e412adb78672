import { request } from 'node:http';
import { LIMITS } from '@stavelight/shared/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../platform/clock';
import { TUNE } from '../../testing/scripted-scanner';
import { newEmail, sharedTestServer } from '../../testing/test-server';
import { sweep } from '../../worker';

const server = sharedTestServer();

const file = (name, content = TUNE, type = '') => new File([content], name, { type });
const withTicket = (id, ticket) => server.call('GET', `/musicsheets/${id}/`, { headers: { 'x-sheet-ticket': ticket } });

test('an upload becomes a sheet with its score in every form', async () => {
  const user = await server.signUp();
  const { status, body } = await server.upload(user, { title: '  Evening \n song ' });
  expect({ status, body }).toEqual({
    status: 201,
    body: { id: expect.any(String), account: { is_verification_required: false } },
  });

  const sheet = await server.settled(user, body.id);
  expect(sheet).toMatchObject({
    title: 'Evening song',
    state: 'Completed',
    has_notation: true,
    revision: 1,
    model_name: 'scripted',
    visibility: 1,
    abc_time_signature: '3/4',
    recommended_tempo: 90,
    scale: { midi: 62, type: 'major' },
    instrument_voices: [1],
    uploaded_by: { id: user.id, nickname: null },
    files: [{ title: 'page.png', extension: 'png', file_size: TUNE.length }],
  });
  expect(sheet.score.bars).toHaveLength(4);
  expect(sheet.abc_notation).toContain('K:D');
  expect(sheet.musicxml.match(/<pitch>/g)).toHaveLength(10);
});

test('pages are scanned in the order of their numbers', async () => {
  const scan = server.scanner.hold('Three pages');
  const files = [file('c.jpg', 'third'), file('a.HEIC', 'first'), file('camera', 'second', 'image/jpeg')];
  const numbers = { 'files[0].page_number': '10', 'files[1].page_number': '1', 'files[2].page_number': '2' };
  await server.upload(await server.signUp(), { title: 'Three pages', files, ...numbers });
  await expect.poll(() => scan.texts).toEqual(['first', 'second', 'third']);
  scan.finish();
});

test('a file comes back to its owner under its own name, which is never a path', async () => {
  const user = await server.signUp();
  const sheet = await server.scan(user, { files: [file("../../Fähre d'été – 渡し船 (1).png")] });
  expect(sheet.files[0].title).toBe("Fähre d'été – 渡し船 (1).png");
  const { body, headers } = await server.call('GET', sheet.files[0].file.replace('/api/v1', ''), { as: user });
  expect(body).toBe(TUNE);
  const [, encoded] = /^attachment; filename\*=UTF-8''([\w%.-]+)$/.exec(headers.get('content-disposition'));
  expect(decodeURIComponent(encoded)).toBe(sheet.files[0].title);
});

test('a file of exactly the largest size is accepted', async () => {
  const user = await server.signUp();
  const sheet = await server.scan(user, { files: [file('big.png', '%'.repeat(LIMITS.maxFileBytes))] });
  expect(sheet.files[0].file_size).toBe(LIMITS.maxFileBytes);
});

describe('a refusal names its cause and leaves nothing behind', () => {
  async function expectRefusal(send, expected) {
    const user = await server.signUp();
    const before = await server.storedSheets();
    expect((await send(user)).body).toMatchObject(expected);
    expect(await server.storedSheets()).toEqual(before);
    expect((await server.call('GET', '/musicsheets/', { as: user })).body.data).toEqual([]);
  }

  test.each([
    { name: 'no file', files: [], code: 'no_files' },
    { name: 'eleven files', files: Array(11).fill(file('a.png')), code: 'too_many_files' },
    { name: 'thirty files', files: Array(30).fill(file('a.png')), code: 'too_many_files' },
    { name: 'a text document', files: [file('a.png'), file('a.docx')], code: 'unsupported_type' },
    { name: 'two PDFs', files: [file('a.pdf'), file('b.pdf')], code: 'multiple_pdf' },
    { name: 'a PDF and a picture', files: [file('a.png'), file('b.pdf')], code: 'mixed_types' },
    {
      name: 'one byte too many',
      files: [file('a.png', new Uint8Array(LIMITS.maxFileBytes + 1))],
      code: 'file_too_large',
    },
    {
      name: 'a far larger file',
      files: [file('a.png', new Uint8Array(3 * LIMITS.maxFileBytes))],
      code: 'file_too_large',
    },
  ])('$name', ({ files, code }) => expectRefusal((user) => server.upload(user, { files }), { code }));

  test.each(['ab', '   ', 'x'.repeat(201), 'nul\0byte'])('the title %j', (title) =>
    expectRefusal((user) => server.upload(user, { title }), { title: [expect.any(String)] }),
  );

  test('a guest without an address', () =>
    expectRefusal(() => server.upload(undefined), { email: [expect.any(String)] }));

  test('JSON instead of a form', () =>
    expectRefusal((user) => server.post('/musicsheets/', { title: 'Song' }, user), {
      error: expect.stringContaining('multipart'),
    }));

  test('a form that stops in the middle of a file', () => {
    const body = '--x\r\nContent-Disposition: form-data; name="files[0].file"; filename="a.png"\r\n\r\nhalf a pict';
    const headers = { 'content-type': 'multipart/form-data; boundary=x' };
    return expectRefusal((as) => server.call('POST', '/musicsheets/', { as, body, headers }), {
      code: 'invalid_request',
    });
  });

  test('a full disk', async () => {
    const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
    for (const { services } of server.processes) vi.spyOn(services.files, 'put').mockRejectedValue(full);
    onTestFinished(() => vi.restoreAllMocks());
    await expectRefusal((user) => server.upload(user), { code: 'storage_full' });
  });
});

test('a connection that drops during the upload leaves no file', async () => {
  const user = await server.signUp();
  const before = await server.storedSheets();
  const headers = { authorization: `Bearer ${user.access}`, 'content-type': 'multipart/form-data; boundary=x' };
  const sending = request(`${server.origin}/api/v1/musicsheets/`, { method: 'POST', headers }).on('error', () => {});
  // A bucket shows a file only once it is whole, so the first one is.
  for (const index of [0, 1]) {
    sending.write(
      `--x\r\nContent-Disposition: form-data; name="files[${index}].file"; filename="a.png"\r\n\r\n${'x'.repeat(100_000)}\r\n`,
    );
  }
  await expect.poll(server.storedSheets).toHaveLength(before.length + 1);
  sending.destroy();
  await expect.poll(server.storedSheets).toEqual(before);
});

test('a user runs one scan at a time', async () => {
  const user = await server.signUp();
  const earlier = await server.scan(user);
  const scan = server.scanner.hold('Slow');
  const answers = await Promise.all(Array.from({ length: 5 }, () => server.upload(user, { title: 'Slow' })));
  expect(answers.filter(({ body }) => body.is_processing_active)).toHaveLength(4);
  expect((await server.post('/scan-again/', { id: earlier.id }, user)).body.is_processing_active).toBe(true);

  scan.finish();
  await server.settled(user, answers.find(({ status }) => status === 201).body.id);
  expect((await server.upload(user)).status).toBe(201);
});

describe('guests', () => {
  test('the ticket reads its own sheet until the code claims it', async () => {
    const email = newEmail();
    const { body } = await server.upload(undefined, { email: email.toUpperCase() });
    const other = (await server.upload(undefined, { email: newEmail() })).body;
    expect(body.account).toEqual({ is_verification_required: true, code_delivery: 'terminal' });
    expect(await server.watch(body.id, body.ticket).closed).toBe(1000);
    expect((await withTicket(body.id, body.ticket)).body.data).toMatchObject({
      state: 'Completed',
      uploaded_by: null,
      files: [],
    });
    expect((await withTicket(other.id, body.ticket)).status).toBe(404);
    expect((await server.call('GET', `/musicsheets/${body.id}/`)).status).toBe(404);

    const user = await server.enterCode(email);
    expect(user.claimed_sheet_ids).toEqual([body.id]);
    expect((await server.getSheet(user, body.id)).is_owner).toBe(true);
    expect((await withTicket(body.id, body.ticket)).status).toBe(404);
  });

  test("what a stranger uploads under someone's address does not reach their library", async () => {
    const { email } = await server.signUp();
    await server.upload(undefined, { email });
    await server.takeCode(email);
    server.skip(MINUTE_MS);
    await server.post('/accounts/signin', { email });
    expect((await server.enterCode(email)).claimed_sheet_ids).toEqual([]);
  });

  test('after a new code, the ticket still claims the scan, but only for its address', async () => {
    const [email, otherEmail] = [newEmail(), newEmail()];
    const { id, ticket } = (await server.upload(undefined, { email })).body;
    await server.takeCode(email);
    server.skip(MINUTE_MS);
    await server.post('/accounts/signup', { email: otherEmail });
    expect((await server.enterCode(otherEmail, { ticket })).claimed_sheet_ids).toEqual([]);
    await server.post('/accounts/signin', { email });
    expect((await server.enterCode(email, { ticket })).claimed_sheet_ids).toEqual([id]);
  });

  test('uploads in quick succession share one code, up to five an hour', async () => {
    const email = newEmail();
    const answers = await Promise.all(Array.from({ length: 6 }, () => server.upload(undefined, { email })));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await server.enterCode(email)).claimed_sheet_ids).toHaveLength(5);
  });

  test('an unclaimed scan is gone after a day, with its files', async () => {
    const { id, ticket } = (await server.upload(undefined, { email: newEmail() })).body;
    await sweep(server.services);
    expect((await withTicket(id, ticket)).status).toBe(200);
    server.skip(DAY_MS);
    expect((await withTicket(id, ticket)).status).toBe(404);
    await sweep(server.services);
    await expect.poll(server.storedSheets).not.toContain(id);
  });
});
