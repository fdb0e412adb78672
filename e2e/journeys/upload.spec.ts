import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFiles, dropFile, expectAccessible, openUploadDialog, SCAN_TIME, uploadPath } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

const named = (name, fixture = 'plain.png') => ({ name, mimeType: '', buffer: readFileSync(uploadPath(fixture)) });
const picker = (dialog) => dialog.getByRole('button', { name: /Choose files|Add pages/ });

test('the dialog names what is wrong before anything is sent', async ({ page, member }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Scan music' }).click();
  const dialog = page.getByRole('dialog');
  const tipWidths = () => dialog.locator('img').evaluateAll((pictures) => pictures.map((each) => each.naturalWidth));
  await expect.poll(tipWidths).toEqual(Array(6).fill(360));
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Ready to scan' }).click();
  const next = dialog.getByRole('button', { name: /Continue|Upload and scan/ });
  await next.click();
  await expect(dialog.getByRole('alert')).toContainText('No file yet');

  const cases = [
    ['Multiple PDF files', named('alto.pdf', 'plain.pdf'), named('bass.pdf', 'plain.pdf')],
    ['Mixed file types', named('alto.pdf', 'plain.pdf'), named('bass.png')],
    ['Not a supported file', named('notes.docx')],
    ['One score file at a time', named('alto.abc'), named('bass.png')],
    ['Locked PDF', named('locked.pdf', 'needs-password.pdf')],
    ['Damaged PDF', named('really-a-picture.pdf')],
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

test('the one free scan: a failure costs nothing, pages of a PDF are picked, and then only imports are left', async ({
  page,
  app,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*musicsheets\/import/);
  await app.restart({
    BILLING: 'on',
    FREE_SCANS: '1',
    PREMIUM_SCANS_PER_MONTH: '12',
    PLAY_STORE_URL: 'https://store.example/app',
  });
  const dialog = page.getByRole('dialog');
  const submit = dialog.getByRole('button', { name: 'Upload and scan' });
  const pages = dialog.getByLabel('Pages to scan');
  async function preview(path, pageCount) {
    await dropFile(page, path);
    await expect(dialog.getByRole('listitem')).toContainText(`${pageCount} page`);
    await dialog.getByRole('button', { name: 'Continue' }).click();
  }

  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Get Premium' })).toHaveAttribute('href', '/payment-settings');
  await expect(page.getByRole('link', { name: 'Google Play' })).toHaveAttribute('href', 'https://store.example/app');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Hide the app banner' }).click();

  await preview(uploadPath('200-pages.pdf'), 200);
  await submit.click();
  await expect(dialog.getByRole('alert')).toHaveText('Choose at least one page.');
  await pages.fill('150-');
  await expect(dialog.getByRole('alert')).toContainText('That is 51 pages');
  await page.keyboard.press('Escape');

  await preview(uploadPath('text-only.pdf'), 1);
  await submit.click();
  await expect(page.getByRole('heading', { name: 'No staves found' })).toBeVisible(SCAN_TIME);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the library' }).click();
  await expect(page.getByRole('row', { name: /text only/ })).toContainText('No staves found');
  await expect(page.getByText('You have one scan left.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Google Play' })).toBeHidden();

  await preview(join(import.meta.dirname, '../fixtures/choir/evening-hymn.pdf'), 4);
  await expect(dialog.locator('img').first()).toBeVisible();
  for (const number of [1, 4, 3]) await dialog.getByRole('checkbox', { name: `Page ${number}` }).uncheck();
  await expect(pages).toHaveValue('2');
  await dialog.getByRole('button', { name: 'Turn page 2' }).click();
  await expectAccessible(page);
  await submit.click();
  await expect(page.getByText('Your score is ready')).toBeVisible(SCAN_TIME);
  const sheet = await member.api.getSheet(new URL(page.url()).searchParams.get('id'));
  expect([sheet.score.bars.length, sheet.lyrics.raw]).toEqual([8, expect.stringMatching(/^Now the darkness/)]);

  await page.goto('/');
  await expect(page.getByText('You have no scans left.')).toBeVisible();
  await page.getByRole('button', { name: 'Scan music' }).click();
  await expect(page.getByRole('dialog', { name: 'You have used all your scans' })).toContainText('12 every month');
  await expect(dialog.getByRole('link', { name: 'Get Premium' })).toBeVisible();
  const xml = readFileSync(uploadPath('truth.musicxml'));
  await chooseFiles(dialog.getByRole('button', { name: 'Import a file' }), {
    name: 'half.xml',
    mimeType: '',
    buffer: xml.subarray(0, 2000),
  });
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(dialog.getByRole('alert')).toContainText('"half.xml" could not be imported. The file is cut short.');
  await chooseFiles(dialog.getByRole('button', { name: 'Choose another file' }), uploadPath('truth.musicxml'));
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'The Ferry at Noon' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Bars 1 to/ }).locator('svg')).toBeVisible();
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
