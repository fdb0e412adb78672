import { describe, expect, test } from 'vitest';
import { TUNE } from '../../testing/scripted-scanner';
import { sharedTestServer } from '../../testing/test-server';

const server = sharedTestServer();

async function ownerWithSheet(options) {
  const owner = await server.signUp();
  return { owner, sheet: await server.scan(owner, options) };
}
const revisionsOf = async (as, id) => (await server.call('GET', `/musicsheets/${id}/revisions/`, { as })).body.data;

test('the library lists its own sheets, newest first and 20 to a page', async () => {
  await ownerWithSheet();
  const user = await server.signUp();
  const list = async (query = '') => (await server.call('GET', `/musicsheets${query}`, { as: user })).body;
  expect(await list()).toEqual({ page: 1, data: [], is_last_page: true });

  for (let number = 1; number <= 20; number++) await server.scan(user, { title: `Song ${number}` });
  expect((await list()).is_last_page).toBe(true);
  await server.scan(user, { title: 'Song 21' });
  const first = await list('/?page=1');
  expect([first.data.length, first.data[0].title, first.is_last_page]).toEqual([20, 'Song 21', false]);
  expect(await list('/?page=2')).toMatchObject({
    page: 2,
    data: [{ title: 'Song 1', has_notation: true }],
    is_last_page: true,
  });
  expect((await list('/?page=0')).code).toBe('invalid_request');
});

test('a public sheet shows the music and a nickname, and no address or file', async () => {
  const { owner, sheet } = await ownerWithSheet();
  await server.call('PATCH', `/accounts/profile/${owner.id}/`, { as: owner, json: { nickname: 'Tenor' } });
  await server.patch(owner, sheet.id, { visibility: 3, quality: 'good', feedback: 'A private remark' });

  const seen = await server.getSheet(undefined, sheet.id);
  expect(seen).toMatchObject({
    score: sheet.score,
    uploaded_by: { nickname: 'Tenor' },
    files: [],
    feedback: null,
    is_owner: false,
  });
  expect(JSON.stringify(seen)).not.toMatch(/example\.org|page\.png|private remark/);

  for (const visibility of [2, 'private']) {
    expect((await server.patch(owner, sheet.id, { visibility })).status).toBe(200);
    expect(await server.getSheet(undefined, sheet.id)).toBeUndefined();
  }
  expect((await server.patch(owner, sheet.id, { visibility: 5 })).status).toBe(400);
});

test('markup and SQL in a title stay text', async () => {
  const title = `<script>alert(1)</script> '); drop table sheets; --`;
  const { owner, sheet } = await ownerWithSheet();
  expect((await server.patch(owner, sheet.id, { title })).body.data.title).toBe(title);
});

test('deleting removes the sheet and its files', async () => {
  const { owner, sheet } = await ownerWithSheet();
  expect(await server.storedSheets()).toContain(sheet.id);
  const remove = () =>
    server.call('DELETE', `/musicsheets/${sheet.id}`, { as: owner, headers: { 'content-type': 'application/json' } });
  expect([(await remove()).status, (await remove()).status]).toEqual([204, 404]);
  await expect.poll(server.storedSheets).not.toContain(sheet.id);
});

test.each(['1', 'not-an-id', '%00', '%E0%A4%A', crypto.randomUUID()])('the id %s finds nothing', async (id) => {
  expect([400, 404]).toContain((await server.call('GET', `/musicsheets/${id}/`)).status);
});

describe('editing', () => {
  test('a save becomes a revision: the text as typed, and MusicXML that follows it', async () => {
    const { owner, sheet } = await ownerWithSheet();
    const typed = `${TUNE.replace('D E F', 'D  E  _B')}% checked against the page\n`;
    await server.patch(owner, sheet.id, { abc_notation: typed });

    const edited = await server.getSheet(owner, sheet.id);
    expect(edited).toMatchObject({ revision: 2, abc_notation: typed, model_name: 'scripted' });
    expect(edited.musicxml).toMatch(/<step>B<\/step>\s*<alter>-1<\/alter>/);
    const first = await server.call('GET', `/musicsheets/${sheet.id}/revisions/1/`, { as: owner });
    expect(first.body.data).toMatchObject({ source: 'scan', is_current: false, score: sheet.score });
  });

  test('a brief sheet lacks the texts that are written from the score, and keeps a typed one', async () => {
    const { owner, sheet } = await ownerWithSheet();
    const brief = async () =>
      (await server.call('GET', `/musicsheets/${sheet.id}/?brief=true`, { as: owner })).body.data;
    expect(await brief()).toEqual({ ...sheet, musicxml: null, abc_notation: null });
    const typed = TUNE.replace('D E F', 'D E G');
    await server.patch(owner, sheet.id, { abc_notation: typed });
    expect(await brief()).toMatchObject({ musicxml: null, abc_notation: typed });
  });

  test('bars keep their ids when one is inserted', async () => {
    const { owner, sheet } = await ownerWithSheet();
    const { body } = await server.patch(owner, sheet.id, { abc_notation: TUNE.replace('D E F |', 'A,3 | D E F |') });
    expect(body.data.score.bars.slice(1).map(({ id }) => id)).toEqual(sheet.score.bars.map(({ id }) => id));
  });

  test('saving the unchanged text adds no revision', async () => {
    const { owner, sheet } = await ownerWithSheet();
    expect((await server.patch(owner, sheet.id, { abc_notation: sheet.abc_notation })).body.data.revision).toBe(1);
  });

  test('of two tabs saving from one revision, one is refused and both texts are kept', async () => {
    const { owner, sheet } = await ownerWithSheet();
    const texts = [TUNE.replace('d3', 'A3'), TUNE.replace('d3', 'F3')];
    const answers = await Promise.all(
      texts.map((abc_notation) => server.patch(owner, sheet.id, { abc_notation, base_revision: 1 })),
    );
    const loser = answers.findIndex(({ status }) => status === 409);
    expect(answers[loser].body).toMatchObject({
      code: 'stale_revision',
      revision: 2,
      abc_notation: texts[1 - loser],
      kept_revision: 3,
    });

    expect((await server.getSheet(owner, sheet.id)).abc_notation).toBe(texts[1 - loser]);
    const kept = await server.call('GET', `/musicsheets/${sheet.id}/revisions/3/`, { as: owner });
    expect(kept.body.data).toMatchObject({ source: 'refused', abc_notation: texts[loser] });
  });

  test('broken or oversized text is refused with its cause, and changes nothing', async () => {
    const { owner, sheet } = await ownerWithSheet();
    const save = async (abc_notation) => (await server.patch(owner, sheet.id, { abc_notation, title: 'Renamed' })).body;
    expect(await save(TUNE.replace('G A B', 'G [A B'))).toMatchObject({
      code: 'invalid_abc',
      problems: expect.arrayContaining([expect.objectContaining({ line: 7 })]),
    });
    expect((await save('')).code).toBe('invalid_abc');
    expect((await save('é'.repeat(600_000))).error).toContain('1 MB');
    expect((await save('A'.repeat(8_000_000))).error).toContain('1 MB');
    expect(await server.getSheet(owner, sheet.id)).toEqual(sheet);
  });

  test('a sheet without a score cannot be edited', async () => {
    const { owner, sheet } = await ownerWithSheet({ files: [new File([''], 'blank.png')] });
    expect((await server.patch(owner, sheet.id, { abc_notation: TUNE })).body.code).toBe('wrong_state');
  });
});

describe('scanning again', () => {
  test('adds a revision and keeps the edit before it', async () => {
    const { owner, sheet } = await ownerWithSheet();
    await server.patch(owner, sheet.id, { abc_notation: TUNE.replace('d3', 'A3') });
    expect((await server.post('/scan-again/', { id: sheet.id }, owner)).body).toEqual({ data: { id: sheet.id } });
    expect(await server.settled(owner, sheet.id)).toMatchObject({ revision: 3, score: sheet.score });
    expect((await revisionsOf(owner, sheet.id)).map(({ source }) => source)).toEqual(['scan', 'abc', 'scan']);
  });

  test('a failure leaves the last good score', async () => {
    const { owner, sheet } = await ownerWithSheet({ title: 'Twice' });
    server.scanner.hold('Twice').fail();
    await server.post('/scan-again/', { id: sheet.id }, owner);
    expect(await server.settled(owner, sheet.id)).toMatchObject({
      state: 'Completed',
      error: 'StaffDetectionError',
      score: sheet.score,
    });
    const watcher = server.watch(sheet.id, owner.access);
    await watcher.closed;
    expect(watcher.messages).toMatchObject([{ status: 'Failed', error: 'StaffDetectionError' }]);
  });
});

describe('feedback', () => {
  test('is remembered, and a rating and its words may come separately', async () => {
    const { owner, sheet } = await ownerWithSheet();
    await server.patch(owner, sheet.id, { quality: 'great' });
    const { body } = await server.patch(owner, sheet.id, { feedback: 'Every note is right.' });
    expect(body.data).toMatchObject({
      has_feedback: true,
      is_reported: false,
      feedback: { quality: 'great', feedback: 'Every note is right.' },
    });
    expect((await server.call('GET', '/musicsheets/', { as: owner })).body.data[0].has_feedback).toBe(true);
  });

  test('the owner rejects a scan by rating it terrible and discarding it', async () => {
    const { owner, sheet } = await ownerWithSheet();
    expect((await server.patch(owner, sheet.id, { quality: 'terrible' })).body.data.state).toBe('Completed');
    expect((await server.patch(owner, sheet.id, { quality: 'good', discard: true })).status).toBe(400);
    expect((await server.patch(owner, sheet.id, { quality: 'terrible', discard: true })).body.data.state).toBe(
      'Rejected',
    );
    expect((await server.post('/scan-again/', { id: sheet.id }, owner)).body.code).toBe('wrong_state');
  });

  test("a viewer's report sets a flag, reaches the operator and changes nothing else", async () => {
    const { owner, sheet } = await ownerWithSheet();
    const viewer = await server.signUp();
    await server.patch(owner, sheet.id, { visibility: 3 });
    expect((await server.patch(viewer, sheet.id, { quality: 'terrible', discard: true })).status).toBe(403);
    await server.patch(viewer, sheet.id, { quality: 'terrible', feedback: 'Bar 3\u001b[2J\nis wrong' });

    expect(await server.getSheet(owner, sheet.id)).toEqual({ ...sheet, visibility: 3, is_reported: true });
    expect(await server.admin('reports')).toContain(
      `${sheet.id}\t${viewer.email}\tterrible\tA scale\tBar 3 [2J is wrong`,
    );
  });
});
