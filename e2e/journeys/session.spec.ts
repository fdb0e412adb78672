import { expectAccessible } from '../fixtures/pages';
import { expect, test } from '../fixtures/test';

const emptyLibrary = (page) => page.getByRole('heading', { name: 'Your music stand is empty' });

async function openLibrary(page) {
  await page.goto('/overview');
  await expect(emptyLibrary(page)).toBeVisible();
}

/** Makes the stored access token one that the server refuses, as it does an expired one. */
const spoilAccessToken = (page) =>
  page.evaluate(() => {
    const session = JSON.parse(localStorage.getItem('stavelight.session'));
    session.data.tokens.access = 'expired';
    localStorage.setItem('stavelight.session', JSON.stringify(session));
  });

test('tabs that open at once with an expired token all stay signed in', async ({
  page,
  context,
  member: _signedIn,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  await openLibrary(page);
  await spoilAccessToken(page);
  const tabs = [page, await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto('/scanner')));
  for (const tab of tabs) await expect(emptyLibrary(tab)).toBeVisible();

  await spoilAccessToken(page);
  await page.reload();
  await expect(emptyLibrary(page)).toBeVisible();
});

test('a failing server signs nobody out; a refused refresh does', async ({ page, member, expectedErrors }) => {
  expectedErrors.push(/401|503/);
  await openLibrary(page);
  await spoilAccessToken(page);
  await page.route('**/refresh-token/', (route) => route.fulfill({ status: 503 }));
  await page.goto('/scanner');
  await expect(page.getByRole('heading', { name: 'Your library did not load' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(emptyLibrary(page)).toBeVisible();

  await member.api.logout();
  await spoilAccessToken(page);
  await page.reload();
  await expect(page.getByText('You were signed out')).toBeVisible();
  await expect(page).toHaveURL('/email-auth?context=login&next=%2Fscanner');
});

test('going offline shows why, and coming back returns to the same screen', async ({
  page,
  context,
  member: _signedIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await openLibrary(page);

  await context.setOffline(true);
  await expect(page.getByRole('heading', { name: 'You’re offline' })).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(emptyLibrary(page)).toBeVisible();
  await expect(page).toHaveURL('/overview');
});

test('a banned member sees only the banned page, and can sign out', async ({ page, app, member, expectedErrors }) => {
  expectedErrors.push(/403/);
  await app.admin('ban', member.email);
  await page.goto('/scanner');
  await expect(page.getByRole('heading', { name: 'This account is banned' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Stavelight' }).click();
  await expect(page).toHaveURL('/banned');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('button', { name: 'Try our sample page' })).toBeVisible();
});
