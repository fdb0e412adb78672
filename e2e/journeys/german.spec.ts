import { plugInMicrophone } from '../fixtures/microphone';
import { expectAppDrawn } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

const TUNE = 'X:1\nT:Abendlied\nM:2/4\nL:1/4\nK:Bm\nB c | d2 |]\n';

test.describe('in a German browser', () => {
  test.use({ ...PHONE, locale: 'de-AT' });

  test('a guest reads German, the server’s survey included, until they choose English', async ({ page }) => {
    await page.goto('/onboarding');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(page).toHaveTitle('Stavelight Notenscanner');
    await page.locator('main').getByRole('button').first().click();
    await expect(page.getByRole('heading', { name: 'Was möchtest du tun?' })).toBeVisible();

    await page.goto('/');
    await expectAppDrawn(page);
    await expect(page).toHaveTitle('Stavelight Notenscanner');

    await page.goto('/help');
    await page.getByLabel('Sprache').selectOption('English');
    await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
    await page.reload();
    await expect(page.getByLabel('Language')).toHaveValue('en');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  test('the video generator explains a mistake in the ABC in German', async ({ page }) => {
    await page.goto('/quiz-generator');
    const quiz = page.getByLabel('Quiz (JSON)');
    await quiz.fill('[{ "abc": "C ? G", "options": ["a", "b"] }]');
    await expect(quiz).toHaveAccessibleDescription(/Dieses Zeichen gehört an dieser Stelle nicht zu ABC/);
  });

  test('the longer labels of the viewer and the editor stay on the screen', async ({ page, member }) => {
    const { id } = await member.api.importSheet({ title: 'Abendlied', files: [new File([TUNE], 'tune.abc')] });
    for (const [path, name] of [
      ['music-sheet', 'Weitere Aktionen'],
      ['editor', 'Speichern'],
    ]) {
      await page.goto(`/${path}?id=${id}`);
      const { x, width } = await page.getByRole('button', { name }).boundingBox();
      expect(x + width, name).toBeLessThanOrEqual(PHONE.viewport.width);
    }
  });

  test('the buttons below a missed vocal question take one line each', async ({ page, context, member: _ }) => {
    const button = (name) => page.getByRole('button', { name });
    await plugInMicrophone(page);
    await context.grantPermissions(['microphone']);
    await page.goto('/vocal-training?category=pitches&level=easy');
    for (const name of ['Stimmumfang einstellen', 'Übernehmen', 'Test starten', 'Auslassen'])
      await button(name).click();
    const lines = await button(/^Noch /).evaluate((element) => {
      const text = document.createRange();
      text.selectNode(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode());
      return text.getClientRects().length;
    });
    expect(lines).toBe(1);
  });
});

test('a member’s choice is kept in the account, and names the keys', async ({ page, member }) => {
  const { id } = await member.api.importSheet({ title: 'Abendlied', files: [new File([TUNE], 'tune.abc')] });
  await page.goto('/my-account');
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(page.getByText('Auf all deinen Geräten')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect.poll(async () => (await member.api.getStatus()).language).toBe('de');

  await page.goto(`/music-sheet?id=${id}`);
  await expect(page.getByText('h-Moll').first()).toBeVisible();

  // Chosen on another device.
  await member.api.updateProfile(member.id, { language: 'en' });
  await page.reload();
  await expect(page.getByText('B minor').first()).toBeVisible();
});

test('a choice that cannot be saved is reported and undone', async ({ page, member: _, expectedErrors }) => {
  expectedErrors.push(/accounts\/profile/);
  await page.goto('/my-account');
  await page.route('**/accounts/profile/**', (route) => route.abort());
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await expect(page.getByLabel('Language')).toHaveValue('en');
});
