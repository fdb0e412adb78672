import type { Page } from '@playwright/test';
import { paths, sheetPath } from '@stavelight/shared/contract';
import { writeAbc } from '@stavelight/shared/score';
import { expectAccessible, finishScan } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { button, chooseFrom, expectViewer, notation, openEditor, selection, tapNote } from './editor-page';

test.use(PHONE);

const isInside = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

async function expectPageShows(page: Page, bar: number): Promise<void> {
  const original = page.getByRole('region', { name: 'Original page' });
  const frame = original.locator(`[data-current-bar="${bar}"]`);
  await expect(frame).toBeVisible();
  await expect.poll(async () => isInside(await frame.boundingBox(), await original.boundingBox())).toBe(true);
}

test('a singer checks a sideways photo against the page, and corrects it by touch', async ({ page, member }) => {
  const id = await finishScan(member, 'Evening round', 'rotated-90-no-exif.jpg');
  const scanned = (await member.api.getSheet(id)).score;
  const last = scanned.bars.length - 1;
  // The page is too clean to be misread, so the doubts are put there.
  const doubts = [{ reason: 'pitch-unclear', confidence: 0.4 }];
  const bars = scanned.bars.map(({ doubts: _, ...bar }, index) =>
    index === 2 || index === last ? { ...bar, doubts } : bar,
  );
  await member.api.updateSheet(id, { score: { ...scanned, bars } });

  await openEditor(page, id);
  await expectPageShows(page, 0);
  await expect(page.getByRole('group', { name: 'Page 1' }).locator('img')).not.toHaveCSS('rotate', '0deg');
  await button(page, 'Higher').tap();
  await expect(selection(page)).toContainText('Tap a note or rest first.');

  await test.step('walk through the doubtful bars', async () => {
    await button(page, 'Next to check · 2').tap();
    await expect(selection(page)).toContainText('A pitch or accidental was hard to read.');
    await expectPageShows(page, 2);
    await expectAccessible(page);
    await button(page, 'Looks right').tap();
    await expectPageShows(page, last);
    await expect(notation(page).locator('[data-selected]')).toBeInViewport();
    await button(page, 'Sharp').tap();
    await expect(button(page, /^Next to check/)).toBeHidden();
  });

  await test.step('a length that does not fit marks its bar until it is mended', async () => {
    await tapNote(page, { head: 1 });
    await button(page, 'Whole note').tap();
    await expect(selection(page)).toContainText('too long');
    await button(page, 'Undo').tap();
    await expect(selection(page)).not.toContainText('too long');
  });

  await button(page, 'Lower').tap();
  await button(page, 'Words').tap();
  await page.getByRole('dialog').getByRole('textbox').first().fill('<b>Ky-');
  await button(page, 'Apply').tap();
  await expect(notation(page).getByText('<b>Ky')).toBeVisible();
  await chooseFrom(page, 'Bar', 'Add a bar after this');
  await expect(selection(page)).toContainText('whole-bar rest');
  await button(page, 'Undo').tap();
  await button(page, 'Save').tap();
  await expectViewer(page);

  const { score } = await member.api.getSheet(id);
  const heads = ({ parts }) =>
    parts[0].staves[0].measures.flatMap(({ voices }) => voices[0].events).filter(({ notes }) => notes);
  const [was, is] = [heads(scanned)[1], heads(score)[1]];
  expect('CDEFGAB'.indexOf(is.notes[0].pitch.step)).toBe(('CDEFGAB'.indexOf(was.notes[0].pitch.step) + 6) % 7);
  expect(is.lyrics[0]).toEqual({ verse: 1, text: '<b>Ky', hyphen: true });
  expect(score.parts[0].staves[0].measures[last].voices[0].events[0].notes.at(-1).pitch.alter).toBe(1);
  expect(score.bars).toEqual(bars.map(({ doubts: _, ...bar }) => bar));

  await test.step('the scan can be had back', async () => {
    await page.goto(`${sheetPath(id, paths.editor)}&bar=2`);
    await expectPageShows(page, 2);
    await chooseFrom(page, 'Editor menu', 'Earlier versions');
    await expect(page.getByRole('listitem')).toHaveCount(3);
    await button(page, 'Restore version 1').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    await button(page, 'Save').tap();
    await expectViewer(page);
    expect(await member.api.getSheet(id)).toMatchObject({ revision: 4, abc_notation: writeAbc(scanned).text });
  });
});
