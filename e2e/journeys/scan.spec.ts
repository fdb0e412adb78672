import { readFileSync } from 'node:fs';
import { chooseFiles, dropFile, expectAccessible, openUploadDialog, SCAN_TIME, uploadPath } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

const notation = (page) => page.getByRole('img', { name: /^Bars 1 to/ }).locator('svg');

function pitchesOf(musicXml) {
  return [...musicXml.matchAll(/<step>(\w)<\/step>\s*(?:<alter>(-?\d)<\/alter>)?\s*<octave>(\d)/g)].map(
    ([, step, alter, octave]) => `${step}${{ 1: '#', '-1': 'b' }[alter] ?? ''}${octave}`,
  );
}

async function exportMusicXml(page) {
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'MusicXML' }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function playPastTheFirstBar(page) {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('[data-sounding]').first()).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Position' })).not.toHaveValue('0');
  await page.getByRole('button', { name: 'Pause' }).click();
}

test('sign up, upload a PDF, watch the progress, read it, play it and export it', async ({ page, email, mailbox }) => {
  const pushed = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => pushed.push(JSON.parse(payload))));

  await page.goto('/');
  await page.getByRole('button', { name: 'Create an account' }).click();
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'Send me a code' }).click();
  await page.getByLabel('Sign-in code').pressSequentially(await mailbox.takeCode(email));
  await expect(page.getByRole('heading', { name: 'Your music stand is empty' })).toBeVisible();
  await expectAccessible(page);

  const dialog = await openUploadDialog(page);
  await chooseFiles(dialog.getByRole('button', { name: 'Choose files' }), uploadPath('plain.pdf'));
  await dialog.getByLabel('Title').fill('The Ferry at Noon');
  await expect(dialog.getByRole('listitem')).toContainText('1 page');
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await page.evaluate(() => {
    window.wasQueued = [];
    new MutationObserver(() => {
      const main = document.querySelector('main');
      if (main?.querySelector('[aria-label="Scan progress"]'))
        wasQueued.push(main.textContent.includes('in the queue'));
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await dialog.getByRole('button', { name: 'Upload and scan' }).click();
  await expect(page.getByRole('main').getByRole('progressbar', { name: 'Scan progress' })).toBeVisible();

  await expect(notation(page)).toBeVisible(SCAN_TIME);
  await expect(page.getByRole('heading', { name: 'The Ferry at Noon' })).toBeVisible();
  const percents = pushed.map(({ progress }) => progress);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect([pushed.at(0).status, pushed.at(-1).status]).toEqual(['InProgress', 'Completed']);
  expect(await page.evaluate(() => wasQueued.at(-1)), 'the meter fell back to its start').toBe(false);
  await expectAccessible(page);

  await playPastTheFirstBar(page);

  const exported = await exportMusicXml(page);
  const printed = pitchesOf(readFileSync(uploadPath('truth.musicxml'), 'utf8'));
  expect(exported.name).toBe('The Ferry at Noon.xml');
  expect(printed.length).toBeGreaterThan(20);
  expect(pitchesOf(exported.text)).toEqual(printed);

  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(page.getByRole('row', { name: 'The Ferry at Noon' })).toContainText('Ready to play');
});

test('a guest drops a file, corrects a mistyped address, and has a score', async ({ page, email, mailbox }) => {
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Upload sheet music' })).toBeVisible();
  await dropFile(page, uploadPath('phone.heic'));
  await page.getByRole('dialog', { name: 'Almost there' }).getByRole('button', { name: 'Upload and scan' }).click();
  await expect(page.getByRole('alert')).toHaveText('Enter your e-mail address.');
  await page.keyboard.type(`typo-${email}\n`);

  await page.getByRole('button', { name: 'Change address' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
  await expect(notation(page)).toBeVisible(SCAN_TIME);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a guest takes the sample page, fetches the code from another app, and hears it', async ({
    page,
    email,
    mailbox,
  }) => {
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Take a photo' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Try our sample page' }).tap();
    await page.getByLabel('E-mail address').fill(email);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Upload and scan' }).tap();
    await expect(page.getByRole('dialog', { name: 'Enter your code' })).toContainText('Greensleeves');

    await page.reload();
    await page.getByRole('button', { name: 'Enter code' }).tap();
    await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
    await expect(notation(page)).toBeVisible(SCAN_TIME);
    await expectAccessible(page);
    await playPastTheFirstBar(page);

    // The upbeat and the first two bars, right hand and left, as in mf-marketing/sample/greensleeves.ly.
    const opening = pitchesOf((await exportMusicXml(page)).text).slice(0, 12);
    expect(opening.join(' ')).toBe('E4 G4 A4 E3 G3 B3 B4 C5 B4 G2 D3 G3');
  });
});
