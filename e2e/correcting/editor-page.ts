import type { Locator, Page } from '@playwright/test';
import { paths, sheetPath } from '@stavelight/shared/contract';
import { expect } from '../fixtures/test';

export const notation = (page: Page): Locator => page.getByRole('region', { name: 'Notation' });
export const selection = (page: Page): Locator => page.getByRole('status', { name: 'Selection' });
export const abcText = (page: Page): Locator => page.getByRole('textbox', { name: 'ABC text' });
export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

export async function openEditor(page: Page, sheetId: string): Promise<void> {
  await page.goto(sheetPath(sheetId, paths.editor));
  await expect(notation(page).locator('svg').first()).toBeVisible();
}

interface NoteOnScreen {
  /** The accessible name of its system, such as /^Bars? 5\b/. The first system unless given. */
  system?: RegExp;
  /** Counted from 0 over all staves of that system. */
  voice?: number;
  /** Among that voice's heads in the system, from 0. A chord's are counted upwards. */
  head: number;
}

/** Taps a note head as a finger does, a little off its centre. */
export async function tapNote(page: Page, { system, voice = 0, head }: NoteOnScreen): Promise<void> {
  const line = notation(page)
    .getByRole('img', system ? { name: system } : {})
    .first();
  await line.scrollIntoViewIfNeeded();
  const shape = line.locator(`.abcjs-v${voice} .abcjs-notehead`).nth(head);
  await shape.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const box = await shape.boundingBox();
  if (!box) throw new Error(`Head ${head} of voice ${voice} is not drawn.`);
  await page.mouse.click(box.x + box.width / 2 + 4, box.y + box.height / 2 + 1);
}

export async function chooseFrom(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Where a save leads. */
export async function expectViewer(page: Page): Promise<void> {
  await expect(page).toHaveURL(({ pathname }) => pathname === paths.musicSheet);
}
