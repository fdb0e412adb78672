import { expect } from '@playwright/test';
import { sheetPath } from '@stavelight/shared/contract';
import { abcText, button, openEditor } from '../correcting/editor-page';
import { chooseFiles, openUploadDialog, uploadPath } from '../fixtures/pages';
import { chip, openPanel, openSettings, setLoop, setTempo, setTransposition } from '../playback/viewer-page';
import { toneFile } from '../tools/tone-file';

const SONG = toneFile('Song.wav', 440, 2);

/**
 * What people leave in their browser. `leave` does it when a release is recorded, and `find` looks for it in every later
 * one. Each starts on a fresh page. Never remove one that a recording names.
 */
export const HABITS = {
  member: {
    'the order of the library': {
      async leave(page) {
        await page.goto('/');
        await page.getByLabel('Sort by').selectOption('Title');
        await openUploadDialog(page);
      },
      async find(page) {
        await page.goto('/');
        await expect(page.getByLabel('Sort by').locator(':checked')).toHaveText('Title');
        await button(page, 'Scan music').click();
        await expect(button(page, 'Choose files')).toBeVisible();
      },
    },
    'the settings of a sheet': {
      async leave(page, { hymn }) {
        await page.goto(sheetPath(hymn));
        await setTempo(page, 66);
        await setLoop(page, 2, 3);
        await setTransposition(page, -2);
      },
      async find(page, { hymn }) {
        await page.goto(sheetPath(hymn));
        await expect(chip(page, 'Tempo')).toContainText('66');
        await openPanel(page, 'Loop');
        await expect(page.getByRole('spinbutton', { name: 'From bar' })).toHaveValue('2');
        await openSettings(page, 'Sound');
        await expect(page.getByRole('slider', { name: 'Transpose' })).toHaveValue('-2');
      },
    },
    'an unsaved correction': {
      async leave(page, { hymn }) {
        await openEditor(page, hymn);
        await button(page, 'ABC').click();
        await abcText(page).press('Control+End');
        await page.keyboard.type('A2 ? B2 |] % mine');
        await expect(page.getByRole('button', { name: /^Line \d+: This character/ })).toBeVisible();
      },
      async find(page, { hymn }) {
        await openEditor(page, hymn);
        await expect(abcText(page)).toContainText('A2 ? B2 |] % mine');
      },
    },
    'the part last sung': {
      async leave(page, { hymn }) {
        await page.goto(sheetPath(hymn, '/sing-along'));
        await page.getByLabel('Your part').selectOption({ label: 'Alto' });
      },
      async find(page, { hymn }) {
        await page.goto(sheetPath(hymn, '/sing-along'));
        await expect(page.getByLabel('Your part').locator(':checked')).toHaveText('Alto');
      },
    },
    'a warm-up under way': {
      async leave(page) {
        await page.goto('/practice-progress');
        await page
          .getByRole('dialog', { name: /streak/ })
          .getByRole('button', { name: 'Continue' })
          .click();
        await button(page, 'Start a warm-up').click();
        await page.getByRole('radio', { name: /Scales/ }).check();
        await page.getByLabel('Instrument').selectOption('violin');
        await button(page, 'Start').click();
        await button(page, 'I can hear it').click();
        for (let option = 0; option < 3; option++) await button(page, 'Next').click();
        await button(page, /^Settings, tempo/).click();
        await page.getByLabel('Tablature').selectOption('violin');
        await button(page, 'Done').click();
        await page.waitForTimeout(1500);
      },
      async find(page) {
        await page.goto('/practice');
        await expect(page.getByText('Exercise 2 of 20')).toBeVisible();
        await button(page, /^Settings, tempo/).click();
        await expect(page.getByLabel('Tablature')).toHaveValue('violin');
      },
    },
    'a metronome preset': {
      async leave(page) {
        await page.goto('/tools-metronome');
        await page.getByRole('radio', { name: '6/8' }).check();
        await page.getByRole('textbox', { name: 'Beats per minute' }).fill('84');
        await page.getByRole('textbox', { name: 'Save these settings as' }).fill('Jig');
        await button(page, 'Save').click();
        await page.getByRole('slider', { name: 'Volume' }).fill('40');
      },
      async find(page) {
        await page.goto('/tools-metronome');
        await expect(page.getByRole('radio', { name: '6/8' })).toBeChecked();
        await expect(page.getByRole('button', { name: /^Jig 84 BPM · 6\/8/i })).toBeVisible();
        await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('40');
      },
    },
    'the tuning and the note names': {
      async leave(page) {
        await page.goto('/tools-tuner');
        await page.getByRole('combobox', { name: 'Reference pitch' }).selectOption('415 Hz');
        for (const name of [/Fine mode/, /German/]) await page.getByRole('switch', { name }).check();
      },
      async find(page) {
        await page.goto('/tools-tuner');
        await expect(page.getByRole('combobox', { name: 'Reference pitch' })).toHaveValue('415');
        for (const name of [/Fine mode/, /German/]) await expect(page.getByRole('switch', { name })).toBeChecked();
      },
    },
    'a named loop': {
      async leave(page) {
        await page.goto('/tools-audio');
        await chooseFiles(button(page, 'Choose files'), SONG);
        await page.getByRole('radio', { name: '0.75×' }).check();
        await page.getByRole('textbox', { name: 'Save this loop as' }).fill('Solo');
        await button(page, 'Save').click();
      },
      async find(page) {
        await page.goto('/tools-audio');
        await chooseFiles(button(page, 'Choose files'), SONG);
        await expect(page.getByRole('button', { name: /^Solo/ })).toBeVisible();
        await expect(page.getByRole('radio', { name: '0.75×' })).toBeChecked();
      },
    },
    'a correction that could not be sent': {
      async leave(page, { scan }) {
        const saves = `**/musicsheets/${scan}/*`;
        await page
          .context()
          .route(saves, (route) => (route.request().method() === 'GET' ? route.continue() : route.abort()));
        await openEditor(page, scan);
        await button(page, 'ABC').click();
        await abcText(page).press('Control+End');
        await page.keyboard.type('% on the train');
        await button(page, 'Save').click();
        await expect(page.getByText('Your corrections are saved on this device')).toBeVisible();
      },
      async find(page, { scan }, answered) {
        expect(answered).toContain(`200 PATCH /api/v1/musicsheets/${scan}/`);
        await openEditor(page, scan);
        await button(page, 'ABC').click();
        await abcText(page).press('Control+End');
        await expect(abcText(page)).toContainText('% on the train');
      },
    },
    // Last, so that the result is still unsent when the storage is saved.
    'practice that could not be sent': {
      async leave(page, { hymn }) {
        await page.route('**/practice/time/', (route) => route.abort());
        await page.goto(sheetPath(hymn));
        await button(page, 'Play').click();
        await page.waitForTimeout(6000);
        await Promise.all([page.waitForRequest(/practice\/time/), button(page, 'Pause').click()]);
      },
      async find(_page, _ids, answered) {
        expect(answered.filter((answer) => answer.includes('practice/time'))).toContain(
          '200 POST /api/v1/practice/time/',
        );
      },
    },
  },

  guest: {
    'half a survey': {
      async leave(page) {
        await page.goto('/onboarding?skip_welcome=1');
        await page.getByRole('checkbox', { name: 'Sing in tune' }).check();
        await button(page, 'Continue').click();
      },
      async find(page) {
        await page.goto('/onboarding?skip_welcome=1');
        await expect(page.getByRole('checkbox', { name: 'Sing in tune' })).toBeChecked();
      },
    },
    'a scan that waits for its code': {
      async leave(page) {
        await page.goto('/');
        await chooseFiles(button(page, 'Upload sheet music'), uploadPath('ccitt-1-bit.pdf'));
        await button(page, 'Continue').click();
        await page.getByRole('dialog').getByLabel('E-mail address').fill('guest@example.org');
        await button(page, 'Upload and scan').click();
        await expect(page.getByLabel('Sign-in code')).toBeVisible();
      },
      async find(page) {
        await page.goto('/');
        await expect(page.getByText('guest@example.org').first()).toBeVisible();
      },
    },
  },
};

/** Runs one side of each habit in a page of its own. */
export async function goThrough(context, habits, side, ids, step) {
  const answered = [];
  context.on('response', (response) =>
    answered.push(`${response.status()} ${response.request().method()} ${new URL(response.url()).pathname}`),
  );
  for (const [name, habit] of habits) {
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept());
    await step(name, () => habit[side](page, ids, answered));
    // Some values are written a moment after they change.
    if (side === 'leave') await page.waitForTimeout(1000);
    await page.close();
  }
}
