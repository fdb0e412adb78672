import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { PICTURES } from './studio';

/** Twice the width at which the pages show them. `phone.tsx` states the same size. */
const SIZE = { width: 540, height: 1050 };

export function screenshotPath(language: string, name: string, theme: 'light' | 'dark'): string {
  return join(PICTURES, language, `${name}-${theme}.webp`);
}

/** Saves the screen in both themes. `pose` runs before each, for a moment that does not last. */
export async function shoot(page: Page, language: string, name: string, pose?: () => Promise<void>): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await pose?.();
    const path = screenshotPath(language, name, colorScheme);
    mkdirSync(dirname(path), { recursive: true });
    await sharp(await page.screenshot())
      .resize(SIZE)
      .webp({ quality: 76, effort: 6, smartSubsample: true })
      .toFile(path);
  }
  await page.emulateMedia({ colorScheme: 'light' });
}
