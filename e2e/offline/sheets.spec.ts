import type { Page } from '@playwright/test';
import { sheetPath } from '@stavelight/shared/contract';
import { abcText, button, expectViewer, openEditor } from '../correcting/editor-page';
import { expect } from '../fixtures/test';
import { openTune, playButton } from '../playback/viewer-page';
import { NO_SERVER, storeApp, storedData } from './device';
import { test } from './gateway';

const TUNE = 'X:1\nM:4/4\nL:1/4\nK:C\nC D E F | G4 |\n';

async function addBar(page: Page, id: string, bar: string): Promise<void> {
  await openEditor(page, id);
  if (!(await abcText(page).isVisible())) await button(page, 'ABC').click();
  await abcText(page).press('Control+End');
  await page.keyboard.insertText(bar);
  await button(page, 'Save').click();
  await expectViewer(page);
  await expect(page.getByText('Your corrections are saved on this device')).toBeVisible();
}

test('corrections saved without a server are sent once, and never over a newer version', async ({
  page,
  member,
  gateway,
  signedIn: _signedIn,
  expectedErrors,
}) => {
  expectedErrors.push(NO_SERVER, /409|404/);
  await storeApp(page);
  const id = await openTune(page, member, 'Canon', TUNE);
  await expect(page.getByRole('link', { name: 'Available offline' })).toBeVisible();

  gateway.stop();
  await addBar(page, id, 'A4 |');
  await addBar(page, id, 'B4 |');
  await gateway.start();
  await page.reload();
  await expect(page.getByText('Your corrections were sent')).toBeVisible();
  await expect.poll(() => member.api.getSheet(id)).toMatchObject({ abc_notation: `${TUNE}A4 |B4 |`, revision: 3 });
  await expect(page.getByText('Your corrections are saved on this device')).toBeHidden();

  await test.step('a change from another device is not overwritten unasked', async () => {
    gateway.state = 'failing';
    await addBar(page, id, 'c4 |');
    const theirs = `${TUNE}D4 |`;
    await member.api.updateSheet(id, { abc_notation: theirs });
    gateway.state = 'open';
    await page.reload();
    await page.getByRole('link', { name: 'Open the editor' }).click();
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toContainText('This score was changed elsewhere');
    expect((await member.api.getSheet(id)).abc_notation).toBe(theirs);
    // The viewer cannot fetch the result, so the next step builds on the copy that the save itself left.
    gateway.files.set(`/api/v1/musicsheets/${id}/?brief=true`, 502);
    await button(page, 'Keep mine').click();
    await expectViewer(page);
    expect((await member.api.getSheet(id)).abc_notation).toBe(`${TUNE}A4 |B4 |c4 |`);
  });

  await test.step('a correction that waits is shown to nobody else, and is sent when its author is back', async () => {
    gateway.state = 'failing';
    gateway.files.clear();
    await addBar(page, id, 'd4 |');
    const session = await page.evaluate(() => localStorage.getItem('stavelight.session'));
    await page.evaluate(() => localStorage.removeItem('stavelight.session'));
    await page.reload();
    await expect(page.getByRole('heading', { name: 'The score did not load' })).toBeVisible();
    await page.evaluate((text) => localStorage.setItem('stavelight.session', text), session);
    gateway.state = 'open';
    await page.reload();
    await expect(page.getByText('Your corrections were sent')).toBeVisible();
    expect((await member.api.getSheet(id)).abc_notation).toBe(`${TUNE}A4 |B4 |c4 |d4 |`);
  });

  await test.step('on a network that hangs, the copy opens', async () => {
    gateway.state = 'hanging';
    await page.goto(sheetPath(id));
    await expect(playButton(page)).toBeEnabled();
    gateway.state = 'open';
    gateway.stop();
    await gateway.start();
  });

  await test.step('a sheet deleted on another device leaves this one too', async () => {
    await member.api.deleteSheet(id);
    await page.goto('/scanner');
    await expect(page.getByRole('heading', { name: 'Your music stand is empty' })).toBeVisible();
    await expect.poll(() => storedData(page)).not.toContain('Canon');
  });
});
