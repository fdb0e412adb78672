import { readFileSync } from 'node:fs';
import { writeMusicXml } from '@stavelight/shared/score';
import { expectAccessible, finishScan, SCAN_TIME, startScan } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

async function choose(page, title, action) {
  await page.getByRole('button', { name: `Actions for ${title}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('the row menu exports, scans again, shares, renames, reports and deletes', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const title = '<b>Air</b> & $t(product)';
  const id = await finishScan(member, 'Before', 'plain.pdf');
  const failNextSave = () => page.route(`**/musicsheets/${id}/`, (route) => route.abort(), { times: 1 });

  await page.goto(`/music-sheet?id=${id}`);
  const widget = page.getByRole('region', { name: 'Feedback' });
  await widget.getByRole('radio', { name: 'Good' }).check();
  await widget.getByRole('textbox').fill('Nearly perfect.');
  await failNextSave();
  await widget.getByRole('button', { name: 'Send' }).click();
  await expect(widget.getByRole('textbox'), 'a failure leads back to the faces').toBeHidden();
  await widget.getByRole('radio', { name: 'Great' }).check();
  await widget.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('Thank you for your feedback.')).toBeVisible();
  expect((await member.api.getSheet(id)).feedback).toEqual({ quality: 'great', feedback: 'Nearly perfect.' });

  await test.step('the original page says that it needs a connection, and comes when there is one', async () => {
    await page.route('**/pages/**', (route) => route.abort(), { times: 1 });
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: 'Show the original page' }).click();
    await expect(page.getByText('It needs a connection.')).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByLabel('Page 1 as it was scanned')).toBeVisible();
  });

  await page.goto('/scanner');
  await page.getByRole('button', { name: 'Actions for Before' }).click();
  await expect(page.getByRole('menuitem', { name: 'Delete' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByLabel('Title').fill(title);
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: title });
  await expect(row).toContainText('Ready to play');
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, title, 'Export MusicXML')]);
  const { score } = await member.api.getSheet(id);
  expect(score.title, 'the title that is printed on the page').not.toBe(title);
  expect(readFileSync(await download.path(), 'utf8')).toBe(writeMusicXml({ ...score, title }));

  await choose(page, title, 'Scan again');
  await expect(row).toContainText('Scanning');
  await expect(row).toContainText('Ready to play', SCAN_TIME);
  expect(await member.api.listRevisions(id)).toHaveLength(2);

  await choose(page, title, 'Share');
  const isPublic = page.getByRole('switch', { name: 'Public link' });
  await failNextSave();
  await isPublic.click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be reached');
  await expect(isPublic).not.toBeChecked();
  await isPublic.click();
  await expect.poll(async () => (await member.api.getSheet(id)).visibility).toBe(3);
  await page.keyboard.press('Escape');
  await expect(row.getByRole('img', { name: 'Has a public link' })).toBeVisible();

  await test.step('no link is handed out before the answer, and a refusal outlasts the dialog', async () => {
    const held = [];
    await page.route(`**/musicsheets/${id}/`, (route) => held.push(route), { times: 1 });
    await choose(page, title, 'Share');
    await isPublic.click();
    await expect(page.getByRole('button', { name: 'Create a link' })).toBeDisabled();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect.poll(() => held.length).toBe(1);
    await held[0].abort();
    await expect(page.getByText('Something went wrong').last()).toBeVisible();
  });

  await choose(page, title, 'Report an issue');
  await page.getByRole('radio', { name: 'Terrible' }).check();
  await page.getByLabel('What went wrong?').fill('Bar 3 is missing.');
  await page.getByRole('switch', { name: 'Discard this scan' }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send' }).click();
  await page.getByRole('dialog', { name: 'Thank you' }).getByRole('button', { name: 'Got it' }).click();
  await expect(row).toContainText('Rejected by you');
  expect((await member.api.getSheet(id)).feedback).toEqual({ quality: 'terrible', feedback: 'Bar 3 is missing.' });

  await choose(page, title, 'Delete');
  await expect(page.getByRole('dialog', { name: 'Delete this score?' })).toContainText(title);
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('heading', { name: 'Your music stand is empty' })).toBeVisible();
  expect((await member.api.listSheets()).data).toEqual([]);
});

test('progress outlives navigation, a reload and a restart of the server', async ({
  page,
  app,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|503/);
  // With no worker the scan waits in the queue for as long as the test needs.
  await app.restart({ SCAN_CONCURRENCY: '0' });
  await startScan(member, 'Patience', 'plain.pdf');
  await page.goto('/scanner');
  const bar = page.getByRole('complementary', { name: 'Scan progress' });
  await expect(bar).toContainText('Waiting in the queue');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Patience' }).click();
  await expect(page.getByRole('heading', { name: 'Reading “Patience”' })).toBeVisible();
  await expect(bar).toBeHidden();
  await page.getByRole('switch', { name: 'E-mail me when a scan is ready' }).check();
  await expect.poll(async () => (await member.api.getStatus()).is_ready_email_enabled).toBe(true);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(bar).toBeVisible();
  await page.reload();
  await expect(bar).toBeVisible();

  await page.getByRole('button', { name: 'Scan music' }).click();
  await page.getByRole('dialog', { name: 'One scan at a time' }).getByRole('button', { name: 'Got it' }).click();
  await bar.getByRole('button', { name: 'Hide the progress' }).click();
  await expect(bar).toBeHidden();

  await test.step('on a phone the bar takes the place of the scan button', async () => {
    await page.setViewportSize(PHONE.viewport);
    await expect(page.getByRole('button', { name: 'Scan music' })).toBeVisible();
    await page.reload();
    await expect(bar).toBeVisible();
    await expect(page.getByRole('button', { name: 'Scan music' })).toBeHidden();
  });

  await app.restart();
  await expect(page.getByRole('link', { name: 'Open the score' })).toBeVisible(SCAN_TIME);
  await expect(page.getByRole('row', { name: 'Patience' })).toContainText('Ready to play');
});

test('progress arrives where WebSockets are blocked', async ({ page, member }) => {
  await page.routeWebSocket('**/ws/**', (socket) => socket.close({ code: 1011 }));
  await finishScan(member, 'Words only', 'text-only.pdf');
  await page.goto('/scanner');
  await choose(page, 'Words only', 'Scan again');
  await expect(page.getByRole('region', { name: 'Messages' })).toContainText('No staves found', SCAN_TIME);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('scrolling to the end fetches the next page, and a search covers them all', async ({ page, member }) => {
    // An empty file makes a row as good as any, and is refused before a decoder is loaded.
    for (let number = 1; number <= 21; number++) await finishScan(member, `Study ${number}`, 'empty.pdf');
    await page.goto('/scanner');
    const titles = page.getByRole('link', { name: /^Study/ });
    await expect(titles).toHaveCount(20);
    await expectAccessible(page);

    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(titles).toHaveCount(21);
    await expect(titles.last()).toHaveText('Study 1');
    await expect(page.getByText('That’s everything: 21 scores.')).toBeVisible();

    await page.getByLabel('Sort by').selectOption('Title');
    await page.getByRole('searchbox').fill('STÜDY 2');
    await expect(titles).toHaveText(['Study 2', 'Study 12', 'Study 20', 'Study 21']);
    await page.getByRole('searchbox').fill('requiem');
    await page.getByRole('button', { name: 'Show all scores' }).tap();
    await page.reload();
    await expect(titles.first(), 'the order is remembered').toHaveText('Study 1');
  });
});
