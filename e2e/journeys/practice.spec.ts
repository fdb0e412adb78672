import type { Page } from '@playwright/test';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.use(PHONE);

const button = (page: Page, name) => page.getByRole('button', { name, exact: true });

async function openPicker(page: Page) {
  await page.goto('/practice');
  await expect(page).toHaveURL('/practice-progress');
  await button(page, 'Start a warm-up').click();
  return page.getByRole('dialog');
}

test('a violinist warms up, and the timer stays true in the background, paused and over a reload', async ({
  page,
  member: _,
}) => {
  await page.clock.install();
  const picker = await openPicker(page);
  await button(page, 'Start').click();
  await expect(picker).toContainText('Choose scales or arpeggios.');
  await picker.getByRole('radio', { name: /Scales/ }).check();
  await picker.getByLabel('Instrument').selectOption('violin');
  await picker.getByLabel('Time').fill('10');
  await picker.getByRole('slider', { name: 'Key' }).fill('2');
  await expectAccessible(page);
  await button(page, 'Start').click();

  await expect(page.getByRole('heading', { name: 'D major' })).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await button(page, 'I can hear it').click();
  await expect(button(page, '10:00 left. Pause')).toBeVisible();
  // As in a background tab: time passes, and each timer fires once.
  await page.clock.fastForward('03:00');
  await button(page, '7:00 left. Pause').click();
  await page.clock.fastForward('05:00');
  await button(page, '7:00 left. Resume').click();
  await page.clock.fastForward('00:30');
  await button(page, 'Stop the session').click();
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('dialog')).toContainText('You have practised for 3:30.');
  await button(page, 'Keep going').click();
  await button(page, '6:30 left. Pause').click();
  await page.clock.resume();

  for (let option = 0; option < 3; option++) await button(page, 'Next').click();
  await button(page, 'Settings, tempo 72').click();
  await button(page, 'Faster').click();
  await button(page, 'A semitone higher').click();
  await page.getByLabel('Tablature').selectOption('violin');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.getByRole('heading', { name: 'D♯ natural minor' })).toBeVisible();
  await expect(button(page, 'Settings, tempo 73')).toBeVisible();
  await button(page, 'Metronome').click();
  await button(page, 'Play').click();
  await expect(button(page, 'Pause the music')).toBeVisible();
  await expectAccessible(page);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText('Exercise 2 of 20')).toBeVisible();
  await button(page, '6:30 left. Resume').click();
  const posted = page.waitForRequest(/practice\/session\/submit/);
  await page.clock.fastForward('30:00');
  expect((await posted).postDataJSON()).toMatchObject({
    category: 'scales',
    level: 'easy',
    focus_transposition: 2,
    planned_duration_in_seconds: 600,
    completed_duration_in_seconds: 600,
  });
  await expect(page.getByRole('heading', { name: /10 min Warmed up/ })).toBeVisible();
  await expect(page.getByText(/^Saved/)).toBeVisible();
  await expectAccessible(page);
});

test('a singer without premium gets the first way of each exercise, and the paywall keeps the session', async ({
  page,
  app,
  member: _,
}) => {
  await app.restart({ BILLING: 'on' });
  const picker = await openPicker(page);
  await picker.getByRole('radio', { name: /Arpeggios/ }).check();
  await picker.getByLabel('Instrument').selectOption({ label: 'Voice' });
  await button(page, 'Start').click();
  await button(page, 'I can hear it').click();
  await expect(page.getByText(/hum it$/)).toBeVisible();
  // A session that has not run for a second starts again with the sound check.
  await expect(page.getByRole('button', { name: /^1\d:\d\d left/ })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Next exercise').click();
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/\/paywall/);
  await page.goto('/practice');
  await expect(page.getByRole('heading', { name: 'Five notes down' })).toBeVisible();

  // Spares eighteen taps, each of which lays out a page of music.
  await page.addInitScript(() => {
    const session = JSON.parse(localStorage['stavelight.practice-session']);
    session.data.exercise = 19;
    localStorage['stavelight.practice-session'] = JSON.stringify(session);
  });
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(button(page, 'Finish')).toBeVisible();
  await expect(button(page, 'Go round again in the next key')).toBeInViewport();
  await button(page, 'Go round again in the next key').click();
  await expect(page.getByText('Exercise 1 of 20')).toBeInViewport();
});
