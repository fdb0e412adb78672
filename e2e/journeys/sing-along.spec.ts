import { trainingCalls } from '@stavelight/shared/api';
import { plugInMicrophone } from '../fixtures/microphone';
import { expectAccessible } from '../fixtures/pages';
import { hz } from '../fixtures/singer';
import { expect, PHONE, test } from '../fixtures/test';

test.use(PHONE);

const DUET = `X:1
T:Evening duet
M:2/4
L:1/4
Q:1/4=132
K:F
V:1 name=Soprano
f e | c c | d f | f e | f2 |]
V:2 name=Alto
F G | A A | B D | A G | F2 |]
`;

test('an alto sings her part, sees each note marked and loops the weak bars', async ({ page, context, member }) => {
  await context.grantPermissions(['microphone']);
  const microphone = await plugInMicrophone(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await member.api.importSheet({ title: 'Evening duet', files: [new File([DUET], 'duet.abc')] });

  await page.goto('/sing-along');
  await expect(page.getByRole('link', { name: 'Evening duet' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Evening duet' }).click();
  await page.getByLabel('Your part').selectOption({ label: 'Alto' });
  await page.getByLabel('From bar').selectOption({ label: '2' });
  await page.getByLabel('To bar').selectOption({ label: '3' });
  await expectAccessible(page);

  // One pitch throughout: sharp for the two As, flat for the B flat, and nowhere near the D.
  await microphone.sing(hz(69.45));
  await button('Sing').click();
  await expect(page.getByRole('status').getByRole('listitem')).toHaveText(['0 right', '2 sharp', '1 flat', '1 missed']);
  expect(await microphone.state()).toMatchObject({ isOpen: false, constraints: { echoCancellation: true } });
  await expectAccessible(page);
  await button('Notes to work on').click();
  await expect(page.getByRole('dialog').getByRole('listitem').nth(2)).toHaveText(/Bar 3, B♭4\s*5\d cents flat/);
  await page.keyboard.press('Escape');

  await microphone.sing(hz(57));
  await button('Loop bars 2–3').click();
  await expect(page.getByText(/^Round 1: 50% right/)).toBeVisible();
  await expectAccessible(page);
  await button('Stop').click();
  await expect(page.getByText('You were an octave lower, which counts.')).toBeVisible();
  await expect.poll(async () => (await trainingCalls(member.api.call).getStreak()).combined.total).toBe(1);
});
