import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { TUNE } from '../../testing/scripted-scanner';
import { newEmail, sharedTestServer } from '../../testing/test-server';
import { sheetAccountData } from './account-data';

const server = sharedTestServer({ BILLING: 'on', FREE_SCANS: '1' });

function importFiles(as, files, fields = {}) {
  const form = new FormData();
  for (const [index, file] of files.entries()) form.append(`files[${index}].file`, file);
  for (const [name, value] of Object.entries({ title: 'A file name', ...fields })) form.append(name, value);
  return server.call('POST', '/musicsheets/import/', { as, body: form });
}

test('an import is ready at once, with no scans left and another one running', async () => {
  const user = await server.signUp();
  const held = server.scanner.hold('Slow one');
  const scanId = (await server.upload(user, { title: 'Slow one' })).body.id;

  const abc = TUNE.replace('T:Scale', 'T:Fähre\nC:Anon').replace('D E F', '!trill!D E F');
  const { body } = await importFiles(user, [new File([Buffer.from(abc, 'latin1')], 'tune.txt')], {
    is_title_provisional: 'true',
  });
  expect(body.warnings).toEqual([expect.stringMatching(/^Line 8: /)]);
  const sheet = await server.getSheet(user, body.id);
  expect(sheet).toMatchObject({
    title: 'Fähre',
    composer: 'Anon',
    origin: 'import',
    state: 'Completed',
    abc_notation: abc,
  });

  const again = await importFiles(user, [
    new File([Buffer.from(`\uFEFF${sheet.musicxml}`, 'utf16le')], 'wrongly named.mxl'),
  ]);
  expect(await server.getSheet(user, again.body.id)).toMatchObject({
    title: 'A file name',
    musicxml: sheet.musicxml.replaceAll('Fähre', 'A file name'),
  });

  held.finish();
  await server.settled(user, scanId);
  expect((await server.post('/scan-again/', { id: sheet.id }, user)).body.code).toBe('wrong_state');

  const titles = async (query) =>
    (await server.call('GET', `/musicsheets/?${query}`, { as: user })).body.data.map(({ title }) => title);
  expect(await titles('sort=oldest')).toEqual(['Slow one', 'Fähre', 'A file name']);
  expect(await titles('search=anon&sort=title')).toEqual(['A file name', 'Fähre']);
  expect(await titles('search=FAHRE')).toEqual(['Fähre']);
  expect(await titles('search=anon&page=2')).toEqual([]);
});

test('a refused import names the file and the cause, and leaves nothing behind', async () => {
  const [user, before] = [await server.signUp(), await server.storedSheets()];
  const refusal = async (...files) => (await importFiles(user, files)).body;
  expect(await refusal(new File(['<score-partwise>\n<part></prat>'], 'a.xml'))).toMatchObject({
    code: 'unreadable_score',
    error: expect.stringMatching(/"a\.xml".*line 2/),
  });
  expect((await refusal(new File(['x'], 'a.png'))).code).toBe('unsupported_type');
  expect((await refusal(new File([TUNE], 'a.abc'), new File([TUNE], 'b.abc'))).error).toBe(
    'Import one file at a time.',
  );
  expect(await server.storedSheets()).toEqual(before);
});

test("a guest's import is claimed with the mailed code, and costs no scan", async () => {
  const email = newEmail();
  const { body } = await importFiles(undefined, [new File([TUNE], 'a.abc')], { email });
  const user = await server.enterCode(email);
  expect([user.claimed_sheet_ids, user.profile.remaining_sheet_scans]).toEqual([[body.id], 1]);
});

test("a photo's name gives way to the printed title, but not once the owner has renamed the sheet", async () => {
  const fields = { title: 'IMG 0042', is_title_provisional: 'true' };
  expect((await server.scan(await server.signUp(), fields)).title).toBe('Scale');

  const [user, held] = [await server.signUp(), server.scanner.hold('IMG 0042')];
  const { id } = (await server.upload(user, fields)).body;
  await server.patch(user, id, { title: 'For Sunday' });
  held.finish();
  expect((await server.settled(user, id)).title).toBe('For Sunday');
});

test('the MusicXML of a renamed sheet has the new title', async () => {
  const user = await server.signUp();
  const { id } = await server.scan(user, { title: 'Scale' });
  await server.patch(user, id, { title: 'Scales & more' });
  const { musicxml, revision } = await server.getSheet(user, id);
  expect([musicxml.match(/Scale[^<]*/g), revision]).toEqual([['Scales &amp; more'], 1]);
});

test("an account's data holds its scores and uploads, and its deletion removes the files", async () => {
  const user = await server.signUp();
  const { id } = await server.scan(user, { title: '../Up/Down' });
  const data = sheetAccountData(server.services);
  const files = {};
  for await (const { path, content } of data.files(user.id))
    files[path] = typeof content === 'string' ? content : await text(content);
  expect(files).toMatchObject({
    'sheets/1 ..-Up-Down/uploads/1 page.png': TUNE,
    'sheets/1 ..-Up-Down/score.musicxml': (await server.getSheet(user, id)).musicxml,
    'feedback.json': '[]',
  });

  await server.services.db.transaction().execute((tx) => data.delete(tx, user.id));
  await expect.poll(server.storedSheets).not.toContain(id);
});
