import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { paths, TOPIC_PATHS } from '@stavelight/shared/contract';
import { expectAppDrawn } from '../fixtures/pages';
import { expect } from '../fixtures/test';
import { dataUrl, drawPoster } from './poster';
import { screenshotPath } from './shoot';
import { ROOT, test } from './studio';

const SIZE = { width: 1200, height: 630 };

test('a social card for each page, with its heading and its screenshot', async ({ page, browser, language }) => {
  const folder = join(ROOT, 'shell/public/social', language);
  mkdirSync(folder, { recursive: true });
  for (const path of [paths.scannerLanding, ...TOPIC_PATHS]) {
    await page.goto(path);
    await expectAppDrawn(page);
    const heading = page.getByRole('heading', { level: 1 });
    await expect(heading).toBeVisible();
    const subject = await page.locator('p:has(+ h1)').innerText();
    // The build may hold an older screenshot than the folder does, so only its name is taken from the page.
    const shown =
      path === paths.scannerLanding ? '/scanner-' : await page.locator('picture img').first().getAttribute('src');
    const name = /\/(\w+)-[^/]*$/.exec(shown ?? '')?.[1] ?? '';
    // A word joiner keeps "warm-up" on one line.
    const words = (await heading.innerHTML()).replaceAll('-', '-\u2060');

    const html = `<style>
      main { display: grid; grid-template-rows: auto 1fr auto; width: 780px; height: 100%; padding: 64px 0 64px 72px }
      header { display: flex; align-items: center; gap: 16px; font: 600 40px var(--font-display) }
      h1 { align-self: center; font: 560 72px / 1.06 var(--font-display); letter-spacing: -0.03em; text-wrap: balance }
      h1 span { display: block; color: var(--color-brand) }
      p { color: var(--color-text-muted); font-size: 26px; font-weight: 680; letter-spacing: 0.08em }
      main + img {
        position: absolute; top: 56px; right: 64px; width: 330px; rotate: 3deg;
        border: 9px solid #231726; border-radius: 42px; box-shadow: var(--shadow-lg);
      }
    </style>
    <main>
      <header><img src="${dataUrl('image/svg+xml', join(ROOT, 'shell/public/icon.svg'))}" width="56">Stavelight</header>
      <h1>${words}</h1>
      <p>${subject}</p>
    </main>
    <img src="${dataUrl('image/webp', screenshotPath(language, name, 'light'))}">`;
    const poster = await drawPoster(browser, SIZE, html);
    await poster
      .resize(SIZE)
      .jpeg({ quality: 78, mozjpeg: true })
      .toFile(join(folder, `${path}.jpg`));
  }
});
