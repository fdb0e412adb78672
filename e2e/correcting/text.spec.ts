import { paths, sheetPath } from '@stavelight/shared/contract';
import { expectAccessible } from '../fixtures/pages';
import { expect, type Member, test } from '../fixtures/test';
import { abcText, button, chooseFrom, expectViewer, notation, openEditor, selection } from './editor-page';

const FAULT = { status: 500, json: { code: 'internal' } };
const TUNE = 'X:1\nT:Round\nM:2/4\nL:1/8\nK:C\nC2 D2 | E2 F2 | G4 |]\n';

async function importTune({ api }: Member): Promise<string> {
  return (await api.importSheet({ title: 'Round', files: [new File([TUNE], 'round.abc')] })).id;
}

test('the keyboard corrects a score, and the text and the notation follow each other', async ({ page, member }) => {
  const id = await importTune(member);
  await openEditor(page, id);
  await button(page, 'ABC').click();
  await expect(abcText(page)).toContainText('C2 D2');
  await notation(page).focus();
  for (const key of ['ArrowRight', 'ArrowUp', 't', 'ArrowRight', 'ArrowRight', '.', 'ArrowRight', '8', '+'])
    await page.keyboard.press(key);
  await expect(abcText(page)).toContainText('D2- D2 | E3 ^F | G4');
  await expect(abcText(page).locator('.abc-selected')).toHaveText('^F');
  await expect(selection(page)).toHaveText('Bar 2 F♯4, eighth');

  await page.keyboard.press('m');
  await page.getByLabel('Clef', { exact: true }).selectOption('bass');
  await page.getByLabel('Key signature').selectOption('-1');
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(selection(page)).toHaveText('Bar 2 A♯2, eighth');
  await expect(abcText(page)).toContainText('G,,3 ^A,, | B,,4');
  await page.keyboard.press('Control+z');

  await chooseFrom(page, 'Editor menu', 'Transpose the score');
  await page.getByRole('slider', { name: 'Transpose' }).fill('24');
  await button(page, 'Apply').click();
  await expect(selection(page)).toHaveText('Bar 2 F♯6, eighth');
  await abcText(page).click();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+End');
  await page.keyboard.type('c2 _B2');
  await expect(selection(page)).toHaveText('Bar 4 B♭4, quarter');
  await expect(notation(page).locator('.abcjs-notehead')).toHaveCount(7);
  await expectAccessible(page);

  await button(page, 'Play from the selected bar').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(button(page, 'Play from the selected bar')).toBeVisible();
  await abcText(page).press('Control+s');
  await expectViewer(page);
  expect((await member.api.getSheet(id)).abc_notation).toContain('D2- D2 | E3 ^F | G4 |]\nc2 _B2');
});

test('broken ABC, a failed save and a stale tab lose nothing that was typed', async ({
  page,
  member,
  context,
  expectedErrors,
}) => {
  const id = await importTune(member);
  const stored = async (): Promise<string> => (await member.api.getSheet(id)).abc_notation;
  await openEditor(page, id);
  await button(page, 'ABC').click();
  await abcText(page).press('Control+End');
  await page.keyboard.type('A2 ? B2 |] % mine');

  await test.step('broken text is shown at its line, is not saved, and is there after a reload', async () => {
    const problem = page.getByRole('button', { name: /^Line 7: This character/ });
    await expect(problem).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Mend the marked lines first');
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByText(/^Your unsaved changes/)).toBeVisible();
    await expect(abcText(page)).toContainText('A2 ? B2 |] % mine');
    await problem.click();
    await page.keyboard.press('Delete');
    await expect(problem).toBeHidden();
  });

  await test.step('when the server fails the save, the text outlasts the tab', async () => {
    expectedErrors.push(/500|409/);
    await page.route('**/musicsheets/**', (route) => route.fulfill(FAULT));
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Your changes are kept on this device.');
    await page.close();
  });

  const tab = await context.newPage();
  const theirs = TUNE.replace('G4', 'c4');
  await member.api.updateSheet(id, { abc_notation: theirs });
  await openEditor(tab, id);
  await button(tab, 'Save').click();
  await expect(tab.getByRole('dialog')).toContainText('This score was changed elsewhere');
  expect(await stored()).toBe(theirs);
  await button(tab, 'Keep mine').click();
  await expectViewer(tab);
  expect(await stored()).toBe(`${TUNE}A2  B2 |] % mine`);
  expect((await member.api.getRevision(id, 2)).abc_notation).toBe(theirs);

  await test.step('a saved draft is gone, and a failed load says so', async () => {
    await openEditor(tab, id);
    await expect(button(tab, 'Undo')).toBeDisabled();
    await tab.route('**/musicsheets/**', (route) => route.fulfill(FAULT));
    await tab.goto(sheetPath(id, paths.editor));
    await expect(tab.getByRole('heading', { name: 'The editor could not load this score' })).toBeVisible();
  });
});

test('a long text is read and written by a worker, or by the page where none starts', async ({ page, member }) => {
  const long = TUNE.replace('K:C', `${'% A remark that makes the text long.\n'.repeat(300)}K:C`);
  const { id } = await member.api.importSheet({ title: 'Round', files: [new File([long], 'round.abc')] });
  for (const hasWorker of [true, false]) {
    if (!hasWorker)
      await page.route('**/abc-worker*', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }));
    await openEditor(page, id);
    await button(page, 'ABC').click();
    await abcText(page).press('Control+End');
    await page.keyboard.insertText(hasWorker ? 'c2 _B2' : '| c2 _B2');
    await expect(selection(page)).toHaveText(`Bar ${hasWorker ? 4 : 5} B♭4, quarter`);
    await notation(page).press('ArrowUp');
    await expect(abcText(page).locator('.abc-selected')).toHaveText('c2');
    await expect.poll(() => page.workers().length).toBe(hasWorker ? 1 : 0);
    await button(page, 'Save').click();
    await expectViewer(page);
  }
});

test('a transposition into a key with a twin is written in the one that is chosen', async ({ page, member }) => {
  await openEditor(page, await importTune(member));
  await notation(page).press('ArrowRight');
  for (const [key, note] of [
    ['C♯ major', 'C♯4'],
    ['D♭ major', 'D♭4'],
  ]) {
    await chooseFrom(page, 'Editor menu', 'Transpose the score');
    if (key === 'C♯ major') await page.getByRole('slider', { name: 'Transpose' }).fill('1');
    await page.getByRole('radio', { name: key }).check();
    await button(page, 'Apply').click();
    await expect(selection(page)).toHaveText(`Bar 1 ${note}, quarter`);
  }
});
