import type { Locator } from '@playwright/test';
import { TOPIC_PATHS } from '@stavelight/shared/contract';
import { expectAccessible, expectAppDrawn } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.use(PHONE);

const SECTIONS = {
  'Recognise what you hear': 'ear',
  'Name a note by ear': 'pitch',
  'Watch your pitch as you sing': 'vocal',
  'Keep your tools at hand': 'toolkit',
  'Warm up with a plan': 'practice',
  'Look up any chord': 'theory',
  'See your year fill up': 'progress',
  'Understand your mistakes': 'understand',
  'Keep your streak alive': 'strike',
};

const AFTER_EAR = 'pitch vocal toolkit practice theory progress understand strike';
const AFTER_PRACTICE = 'progress theory toolkit pitch strike understand vocal ear';
const ORDERS = {
  '/ear-training-app': AFTER_EAR,
  '/functional-ear-trainer-app': AFTER_EAR,
  '/learn-perfect-pitch-app': 'ear toolkit vocal practice theory progress understand strike',
  '/vocal-training-app': 'ear pitch toolkit practice theory progress understand strike',
  '/music-theory-app': 'ear vocal practice toolkit pitch progress understand strike',
  '/musician-toolkit-app': 'ear vocal theory practice pitch progress understand strike',
  '/instrument-warm-ups': AFTER_PRACTICE,
  '/piano-warm-ups': AFTER_PRACTICE,
  '/violin-warm-ups': AFTER_PRACTICE,
  '/vocal-warm-ups': AFTER_PRACTICE,
  '/music-practice-tracker-app': 'pitch toolkit vocal theory practice ear understand strike',
};

const shownFile = (picture: Locator) =>
  picture.evaluate((image: HTMLImageElement) =>
    image
      .decode()
      .then(() => image.currentSrc)
      .catch(() => ''),
  );

test('each topic page has its own metadata and screenshot, and its sections in order', async ({ page }) => {
  const main = page.getByRole('main');
  const meta = (name: string) => page.locator(`meta[name="${name}"]`).getAttribute('content');
  const own = [];
  await page.goto('/ear-training-app');
  await expectAppDrawn(page);
  for (const path of TOPIC_PATHS.toReversed()) {
    const before = await page.title();
    await page.getByRole('navigation', { name: 'Site' }).locator(`a[href="${path}"]`).tap();
    await expect(page).not.toHaveTitle(before);
    const headings = await main.getByRole('heading', { level: 3 }).allTextContents();
    expect(headings.flatMap((heading) => SECTIONS[heading] ?? []).join(' '), path).toBe(ORDERS[path]);
    const screenshot = await shownFile(main.locator('picture img').first());
    own.push(await page.title(), await meta('description'), await meta('keywords'), screenshot);
  }
  expect(new Set(own.filter(Boolean)).size).toBe(4 * TOPIC_PATHS.length);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => shownFile(main.locator('picture img').first())).toContain('ear-dark');
  await expectAccessible(page);
});

test.describe('with a collector', () => {
  test.use({ hasConsented: false });

  test('a topic page counts its source, screenshot and close button, once the visitor allows it', async ({
    page,
    app,
  }) => {
    await page.route('**/api/v1/config/', async (route) => {
      const config = await (await route.fetch()).json();
      await route.fulfill({ json: { ...config, analytics_url: `${app.origin}/count` } });
    });
    const counted = [];
    await page.route('**/count', (route) => {
      const { name, props } = route.request().postDataJSON();
      if (props.topic) counted.push(`${props.topic} ${name}`);
      return route.fulfill({ status: 202 });
    });

    await page.goto('/musician-toolkit-app?source=flyer');
    await expectAppDrawn(page);
    expect(counted).toEqual([]);
    await page.getByRole('button', { name: 'Allow' }).tap();
    await page.getByRole('link', { name: 'The tuner shows an A that is in tune' }).tap();
    await expect(page).toHaveURL('/tools');
    await expect.poll(() => counted).toEqual(['toolkit flyer_visit', 'toolkit screenshot_click']);

    await page.goto('/piano-warm-ups?source=not%20a%20name');
    await expectAppDrawn(page);
    await page.getByRole('link', { name: 'Close, and go to the app' }).tap();
    await expect(page).toHaveURL('/');
    await expect.poll(() => counted.slice(2)).toEqual(['piano close']);
  });
});

test('the landing page fetches its demo only when asked, and says when it cannot', async ({ page, expectedErrors }) => {
  expectedErrors.push(/demo.*\.mp4/);
  let requests = 0;
  let isReachable = false;
  await page.route('**/*.mp4', (route) => {
    requests++;
    return isReachable ? route.continue() : route.abort();
  });
  await page.goto('/');
  await expectAppDrawn(page);
  expect(requests).toBe(0);

  const dialog = page.getByRole('dialog', { name: 'From a photo to your part' });
  await page.getByRole('button', { name: 'Watch the demo' }).tap();
  await expect(dialog.getByRole('alert')).toContainText('The video did not load');
  await dialog.getByRole('button', { name: 'Close' }).tap();

  const playsH264 = await page.evaluate(() =>
    document.createElement('video').canPlayType('video/mp4; codecs=avc1.64001f'),
  );
  test.skip(!playsH264, 'This build of Chromium has no H.264 decoder.');
  isReachable = true;
  await page.getByRole('button', { name: 'Watch the demo' }).tap();
  await expect
    .poll(() => dialog.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
    .toBeGreaterThan(0.2);
  await expectAccessible(page);
});
