import { writeFileSync } from 'node:fs';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.use(PHONE);

test('a visitor subscribes, gets an issue and leaves', async ({ page, app, mailbox, email, expectedErrors }, info) => {
  const heading = page.getByRole('heading', { level: 1 });
  const press = (name) => page.getByRole('button', { name, exact: true }).tap();
  async function mailedLink(name) {
    const find = () =>
      mailbox.received
        .filter(({ to }) => to === email)
        .flatMap(({ source }) => source.replaceAll('=3D', '=').match(new RegExp(`http\\S+\\?${name}=[\\w.-]+`)) ?? []);
    await expect.poll(find).toHaveLength(1);
    return find()[0];
  }

  await page.goto('/blog');
  await page.getByRole('link', { name: 'Newsletter' }).tap();
  await press('Subscribe');
  await expect(page.getByLabel('E-mail')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('E-mail').fill(email);
  await press('Subscribe');
  await expect(heading).toHaveText('Look in your inbox');
  await expect(heading).toBeFocused();

  const confirmation = await mailedLink('confirm');
  await page.goto(confirmation);
  await press('Confirm');
  await expect(heading).toHaveText('You are subscribed');

  const issue = info.outputPath('issue.md');
  writeFileSync(issue, '---\nsubject: Spring\n---\nNew warm-ups.');
  await expect(app.run('newsletter', issue)).rejects.toThrow('Usage');
  expect(await app.run('newsletter', issue, '--to', email)).toContain(`Queued "Spring" for ${email}`);
  await page.goto(await mailedLink('unsubscribe'));
  await press('Unsubscribe');
  await expect(heading).toHaveText('You are unsubscribed');

  expectedErrors.push(/404.*newsletter\/confirm/);
  await page.goto(confirmation);
  await press('Confirm');
  await expect(heading).toHaveText('This link does not work');
  await expectAccessible(page);
});
