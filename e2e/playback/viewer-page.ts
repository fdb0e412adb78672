import type { Download, Page } from '@playwright/test';
import { sheetPath } from '@stavelight/shared/contract';
import { finishScan } from '../fixtures/pages';
import { expect, type Member } from '../fixtures/test';

/** Scans a page and replaces its music, so that a test knows every note whatever the recogniser reads. */
export async function openTune(page: Page, member: Member, title: string, abc: string): Promise<string> {
  const id = await finishScan(member, title, 'plain.png');
  await member.api.updateSheet(id, { abc_notation: abc });
  await page.goto(sheetPath(id));
  await expect(page.getByRole('img', { name: /^Bars? 1\b/ }).locator('svg')).toBeVisible();
  return id;
}

export async function exportAs(page: Page, item: RegExp): Promise<Download> {
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: item }).click(),
  ]);
  return download;
}

export async function setTempo(page: Page, bpm: number): Promise<void> {
  await page.getByRole('button', { name: /^Tempo/ }).click();
  await page.getByRole('slider', { name: 'Tempo' }).fill(String(bpm));
}

export async function setTransposition(page: Page, semitones: number): Promise<void> {
  await page.getByRole('button', { name: /^Transpose/ }).click();
  await page.getByRole('slider', { name: 'Semitones' }).fill(String(semitones));
}
