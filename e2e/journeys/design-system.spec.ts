import { readFileSync } from 'node:fs';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.beforeEach(({ page }) => page.goto('/component-tests'));

test('the primitives work from the keyboard', async ({ page }) => {
  const first = (role, name) => page.getByRole(role, { name, exact: true }).first();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await first('slider', 'Tempo').press('ArrowRight');
  await expect(first('slider', 'Tempo')).toHaveAttribute('aria-valuetext', '97 bpm');
  await page.getByRole('switch').first().press('Space');
  await expect(page.getByRole('switch').first()).not.toBeChecked();
  await expectAccessible(page);

  await first('tab', 'Empty').press('ArrowRight');
  await expect(first('tabpanel', 'Failure')).toContainText('That did not load');
  await press('ArrowRight');
  await expect(first('tab', 'Loading')).toBeFocused();

  const opener = first('button', 'Open dialog');
  await opener.press('Enter');
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(opener).toBeFocused();

  await press('Tab', 'Tab', 'Enter', 'ArrowUp');
  await expect(page.getByRole('menuitem', { name: 'Delete' })).toBeFocused();
  await expectAccessible(page);
  await press('Home', 'ArrowDown', 'Enter');
  await expect(page.getByText('Export was chosen')).toBeVisible();
  await expect(page.locator('main [aria-haspopup]').first()).toBeFocused();
  await expect(page.getByText('Export was chosen')).toBeHidden();
});

test('every colour, space, radius and shadow token has its specimen', async ({ page }) => {
  const css = readFileSync(new URL('../../shell/src/styles/tokens.css', import.meta.url), 'utf8');
  const tokens = css.match(/(?<=^ +--)(color|space|radius|shadow)-[\w-]+/gm).map((name) => name.replace('color-', ''));
  await expect(page.locator('main code').first()).toBeVisible();
  expect(await page.locator('main code').allTextContents()).toEqual(expect.arrayContaining(tokens));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an open menu moves beside its button when the phone is turned', async ({ page, member: _ }) => {
    await page.reload();
    const account = page.locator('header [aria-haspopup]');
    await account.tap();
    await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
    const right = ({ x, width }) => Math.round(x + width);
    const gap = async () => right(await account.boundingBox()) - right(await page.getByRole('dialog').boundingBox());
    await expect.poll(gap).toBe(0);
  });

  test('a dialog is a bottom sheet, which a tap outside closes', async ({ page }) => {
    await page.getByRole('button', { name: 'Open dialog' }).first().tap();
    const edges = async () => {
      const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
      return [x, width, Math.round(y + height)];
    };
    await expect.poll(edges).toEqual([0, PHONE.viewport.width, PHONE.viewport.height]);
    await expectAccessible(page);
    await page.touchscreen.tap(180, 100);
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test('the chart demo shows both heatmaps in six distinct shades', async ({ page }) => {
  await page.goto('/chart-demo');
  const charts = page.getByRole('slider', { name: 'Training by day' });
  await expect(charts).toHaveCount(2);
  for (const chart of await charts.all()) {
    const colours = await chart
      .locator('[data-date]')
      .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
    expect(new Set(colours).size).toBe(6);
  }
  await charts.last().press('Home');
  await expect(charts.last()).toHaveAttribute('aria-valuetext', /: 0\.1 min$/);
  await expectAccessible(page);
});
