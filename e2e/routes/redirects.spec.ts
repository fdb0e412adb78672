import { expect, test } from '../fixtures/test';

test('a redirect is repeated when another navigation to the same address overtakes it', async ({ page }) => {
  await page.addInitScript(() => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state, unused, url) => {
      const isOvertaken = !window.wasOvertaken && String(url).startsWith('/email-auth');
      window.wasOvertaken ||= isOvertaken;
      replaceState(state, unused, isOvertaken ? location.href : url);
    };
  });
  await page.goto('/login');
  await expect(page).toHaveURL('/email-auth?context=login');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(await page.evaluate(() => window.wasOvertaken)).toBe(true);
});
