import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { ROOT } from './studio';

export function dataUrl(type: string, file: string | Buffer): string {
  return `data:${type};base64,${(typeof file === 'string' ? readFileSync(file) : file).toString('base64')}`;
}

/** Lays out HTML with the app's fonts and tokens, at twice its size. */
export async function drawPoster(
  browser: Browser,
  viewport: { width: number; height: number },
  html: string,
): Promise<Sharp> {
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, isMobile: false });
  await page.setContent(`<!doctype html><style>
    ${fontFace('Figtree')} ${fontFace('Fraunces')}
    ${readFileSync(join(ROOT, 'shell/src/styles/tokens.css'), 'utf8')}
    * { box-sizing: border-box; margin: 0 }
    body {
      height: 100vh; overflow: hidden; color: var(--color-text); font-family: var(--font-text);
      background: radial-gradient(circle at 80% 55%, #fbc3da, var(--color-page) 62%);
    }
  </style>${html}`);
  await page.evaluate(() => document.fonts.ready);
  const picture = await page.screenshot();
  await page.close();
  return sharp(picture);
}

function fontFace(family: string): string {
  const name = family.toLowerCase();
  const path = join(ROOT, 'shell/node_modules/@fontsource-variable', name, `files/${name}-latin-wght-normal.woff2`);
  return `@font-face { font-family: "${family} Variable"; font-weight: 100 900; src: url(${dataUrl('font/woff2', path)}) }`;
}
