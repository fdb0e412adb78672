import type { Download, Locator, Page } from '@playwright/test';
import { sheetPath } from '@stavelight/shared/contract';
import { expect, type Member } from '../fixtures/test';
import { type Recording, readWav } from './listen';

/** Imports a tune and opens it, so that a test knows every note. */
export async function openTune(page: Page, { api }: Member, title: string, abc: string): Promise<string> {
  const { id } = await api.importSheet({ title, files: [new File([abc], 'tune.abc')] });
  await page.goto(sheetPath(id));
  await expect(page.getByRole('img', { name: /^Bars? 1\b/ }).locator('svg')).toBeVisible();
  return id;
}

export function playButton(page: Page): Locator {
  return page.getByRole('button', { name: 'Play', exact: true });
}

export function chip(page: Page, name: 'Tempo' | 'Loop' | 'My part' | 'Transpose' | 'Settings'): Locator {
  return page.getByRole('region', { name: 'Player' }).getByRole('button', { name: new RegExp(`^${name}( [^:]*)?$`) });
}

export async function openPanel(page: Page, name: Parameters<typeof chip>[1]): Promise<void> {
  if ((await chip(page, name).getAttribute('aria-expanded')) !== 'true') await chip(page, name).click();
}

export async function openSettings(page: Page, tab: 'Sound' | 'Mixer' | 'Rounds' | 'View'): Promise<void> {
  await openPanel(page, 'Settings');
  await page.getByRole('tab', { name: tab }).click();
}

export async function setTempo(page: Page, bpm: number): Promise<void> {
  await openPanel(page, 'Tempo');
  await page.getByRole('slider', { name: 'Tempo' }).fill(String(bpm));
}

export async function setTransposition(page: Page, semitones: number): Promise<void> {
  await openSettings(page, 'Sound');
  await page.getByRole('slider', { name: 'Transpose' }).fill(String(semitones));
}

export async function setLoop(page: Page, first: number, last: number): Promise<void> {
  await openPanel(page, 'Loop');
  await page.getByRole('spinbutton', { name: 'From bar' }).fill(String(first));
  await page.getByRole('spinbutton', { name: 'To bar' }).fill(String(last));
}

export async function download(page: Page, control: Locator): Promise<Download> {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), control.click()]);
  return file;
}

export async function exportAs(page: Page, item: RegExp): Promise<Download> {
  await page.getByRole('button', { name: 'Export' }).click();
  return download(page, page.getByRole('menuitem', { name: item }));
}

export async function renderWav(page: Page): Promise<Recording> {
  return readWav(await (await exportAs(page, /^WAV/)).path());
}
