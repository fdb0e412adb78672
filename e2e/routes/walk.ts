import { expect, type Page, type Request } from '@playwright/test';
import { expectAccessible, expectAppDrawn } from '../fixtures/pages';
import { test } from '../fixtures/test';
import type { Visit } from './addresses';

export interface Walker {
  as: 'guest' | 'member';
  sheetId?: string;
  language?: 'en' | 'de';
}

/** The one page whose purpose is to report a failure. */
const FAILURE_PAGE = '/payment-failure';
const WIDTHS_PX = [1280, 768, 360];

/** Loads each address afresh, and checks where it leads. A page that several lead to is examined once. */
export async function walk(page: Page, visits: Visit[], { as, sheetId = '', language = 'en' }: Walker): Promise<void> {
  const pending = watchRequests(page);
  const examined = new Set<string>();
  for (const [address, lands] of visits) {
    await test.step(address, async () => {
      const destination = lands?.[as] ?? address;
      const path = new URL(destination, 'http://app').pathname;
      pending.clear();
      await page.goto(address.replace('SHEET', sheetId));
      await expectAppDrawn(page);
      await expect(page).toHaveURL(({ pathname }) => pathname === path);
      await expect(page.locator('main h1')).toHaveCount(1);
      if (examined.has(destination)) return;
      examined.add(destination);

      await expect.poll(() => isDrawn(page).then((is) => is && pending.size === 0), { intervals: [50] }).toBe(true);
      await expect(page, 'the page stays').toHaveURL(({ pathname }) => pathname === path);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      if (path !== FAILURE_PAGE) await expect(page.locator('main [role=alert] :is(h1, h2)')).toHaveCount(0);
      // A sound check would hide the page behind it from axe.
      if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
      await expectTranslated(page);
      await expectToFit(page);
      await expectAccessible(page);
    });
  }
}

function watchRequests(page: Page): Set<Request> {
  const pending = new Set<Request>();
  page.on('request', (request) => request.resourceType() !== 'media' && pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  return pending;
}

/** Nothing says that it is loading, two frames from now. */
function isDrawn(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return !document.querySelector('[data-loading]');
  });
}

/** A key without a text is also a console error. This finds keys that were never looked up, and unfilled values. */
async function expectTranslated(page: Page): Promise<void> {
  const texts = await page.evaluate(() => {
    const names = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const attributes = [...document.querySelectorAll('body *')].flatMap((element) =>
      names.map((name) => element.getAttribute(name) ?? ''),
    );
    return [document.title, ...document.body.innerText.split('\n'), ...attributes];
  });
  const raw = /^([a-z]+:)?[a-z][\w-]*(\.[a-z][\w-]*)+$|{{|\$t\(|\bundefined\b|\bNaN\b|\[object |returned an object/;
  expect
    .soft(
      texts.filter((text) => raw.test(text.trim())),
      'untranslated',
    )
    .toEqual([]);
}

/** Ends at a phone's width. Notation is laid out again after a resize, so each width may take a moment. */
async function expectToFit(page: Page): Promise<void> {
  for (const width of WIDTHS_PX) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `the page's width at ${width} px`)
      .toBeLessThanOrEqual(width);
  }
}
