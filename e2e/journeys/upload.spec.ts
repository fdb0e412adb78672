import { readFileSync } from 'node:fs';
import {
  chooseFiles,
  dropFile,
  expectAccessible,
  finishScan,
  openUploadDialog,
  SCAN_TIME,
  uploadPath,
} from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

const named = (name, fixture = 'plain.png') => ({ name, mimeType: '', buffer: readFileSync(uploadPath(fixture)) });
const picker = (dialog) => dialog.getByRole('button', { name: /Choose files|Add pages/ });

test('the dialog names what is wrong before anything is sent', async ({ page, member }) => {
  await page.goto('/');
  const dialog = await openUploadDialog(page);
  const next = dialog.getByRole('button', { name: /Continue|Upload and scan/ });
  await next.click();
  await expect(dialog.getByRole('alert')).toContainText('No file yet');

  const cases = [
    ['Multiple PDF files', named('alto.pdf', 'plain.pdf'), named('bass.pdf', 'plain.pdf')],
    ['Mixed file types', named('alto.pdf', 'plain.pdf'), named('bass.png')],
    ['Not a supported file', named('notes.docx')],
    ['Empty file', named('empty.pdf', 'empty.pdf')],
    ['20 MB at most', { name: 'big.pdf', mimeType: '', buffer: Buffer.alloc(20 * 1024 * 1024 + 1) }],
  ];
  for (const [complaint, ...files] of cases) {
    await chooseFiles(picker(dialog), files);
    await expect(dialog.getByRole('alert')).toContainText(complaint);
    await next.click();
    for (const { name } of files) await dialog.getByRole('button', { name: `Remove ${name}` }).click();
  }

  await chooseFiles(picker(dialog), named('wrong.pdf', 'plain.pdf'));
  await expect(dialog.getByRole('button', { name: 'Add pages' }), 'nothing can be added to a PDF').toBeHidden();
  await chooseFiles(dialog.getByRole('button', { name: 'Choose another file' }), named('right.pdf', 'plain.pdf'));
  await expect(dialog.getByRole('listitem')).toHaveText([/right\.pdf/]);
  await dialog.getByRole('button', { name: 'Remove right.pdf' }).click();

  await chooseFiles(
    picker(dialog),
    Array.from({ length: 11 }, (_, index) => named(`ave_verum-${11 - index}.png`)),
  );
  await expect(dialog.getByText('Too many files')).toBeVisible();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await expect(dialog.getByLabel('Title')).toHaveValue('ave verum 1');
  await dialog.getByLabel('Title').fill('Op');
  await next.click();
  await expect(dialog.getByRole('alert')).toContainText('at least 3 characters');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Scan music' }).click();
  await expect(dialog.getByRole('listitem'), 'closing the dialog loses no page').toHaveCount(10);
  expect((await member.api.listSheets()).data).toEqual([]);
});

test('a file that the recogniser refuses names its cause and costs no scan', async ({
  page,
  app,
  member: _signedIn,
}) => {
  await app.restart({ BILLING: 'on', FREE_SCANS: '1' });
  await page.goto('/');
  await expect(page.getByText('You have one scan left.')).toBeVisible();
  await dropFile(page, uploadPath('needs-password.pdf'));
  await page.getByRole('button', { name: 'Upload and scan' }).click();

  await expect(page.getByRole('heading', { name: 'File could not be opened' })).toBeVisible(SCAN_TIME);
  await expect(page.getByRole('main')).toContainText(/needs-password\.pdf.*password/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the library' }).click();
  await expect(page.getByRole('row', { name: /needs password/ })).toContainText('File could not be opened');
  await expect(page.getByText('You have one scan left.')).toBeVisible();
});

test('with no scans left, the dialog says so in the server’s numbers', async ({ page, app, member }) => {
  await app.restart({ BILLING: 'on', FREE_SCANS: '1', PREMIUM_SCANS_PER_MONTH: '12' });
  await finishScan(member, 'The only one', 'plain.pdf');
  await page.goto('/');
  await expect(page.getByText('You have no scans left.')).toBeVisible();
  await page.getByRole('button', { name: 'Scan music' }).click();
  await expect(page.getByRole('dialog', { name: 'You have used all your scans' })).toContainText('12 every month');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('photos are shrunk and put in order, and a cancelled or failed upload keeps them', async ({
    page,
    member,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED/);
    // Decoders ignore what follows the end of a JPEG.
    const photo = Buffer.concat([readFileSync(uploadPath('exif-6.jpg')), Buffer.alloc(21 * 1024 * 1024)]);
    await page.goto('/');
    const dialog = await openUploadDialog(page);
    await chooseFiles(dialog.getByRole('button', { name: 'Take a photo' }), {
      name: 'photo.jpeg',
      mimeType: 'image/jpeg',
      buffer: photo,
    });
    await expect(dialog.getByText('made smaller to fit')).toBeVisible();
    await chooseFiles(picker(dialog), named('cover.png'));
    await dialog.getByRole('button', { name: 'Continue' }).click();
    await dialog.getByRole('button', { name: 'Move page 2 earlier' }).click();
    await expect(dialog.getByRole('listitem')).toContainText(['cover.png', 'photo.jpg']);
    await expectAccessible(page);

    await page.route('**/api/v1/musicsheets/', () => undefined, { times: 1 });
    await dialog.getByRole('button', { name: 'Upload and scan' }).click();
    await page.getByRole('dialog', { name: 'Uploading' }).getByRole('button', { name: 'Cancel' }).click();
    await expect(dialog.getByRole('listitem')).toHaveCount(2);
    await expect(dialog.getByRole('alert')).toBeHidden();

    await page.route('**/api/v1/musicsheets/', (route) => route.abort(), { times: 1 });
    await dialog.getByRole('button', { name: 'Upload and scan' }).click();
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    await dialog.getByRole('button', { name: 'Upload and scan' }).click();
    await expect(page.getByText('Your score is ready')).toBeVisible(SCAN_TIME);

    const sheet = await member.api.getSheet(new URL(page.url()).searchParams.get('id'));
    expect(sheet.files.map((file) => file.extension)).toEqual(['png', 'jpg']);
    expect(sheet.skipped_pages).toEqual([]);
  });
});
