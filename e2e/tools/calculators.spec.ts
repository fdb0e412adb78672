import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CHORDS, INTERVALS, parsePitch, SCALES, toMidi } from '@stavelight/shared/theory';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { findPitches } from '../playback/listen';
import { tapSpeakers } from './speakers';

const expected = JSON.parse(
  readFileSync(join(import.meta.dirname, '../../shared/src/theory/fixtures/expected.json'), 'utf8'),
);

/** Chooses each figure with the page's own controls, and reads the notes and the lit keys. */
function lookUp(page: Page, figures: { id: string; root: string; direction?: string }[]) {
  return page.evaluate(
    async (rows) => {
      const settle = () => Promise.resolve();
      const radios = [...document.querySelectorAll<HTMLInputElement>('input[type=radio]')];
      const select = document.querySelector('select');
      const answers = [];
      for (const { id, root, direction, index } of rows) {
        select.value = id;
        select.dispatchEvent(new Event('change', { bubbles: true }));
        for (const text of [root.step, ['♭', '♮', '♯'][root.alter + 1], String(root.octave), direction]) {
          await settle();
          radios.find((radio) => radio.parentElement.textContent.trim() === text)?.click();
        }
        await settle();
        const names = [...document.querySelectorAll('[aria-label=Notes] strong')].map((note) => note.textContent);
        const keys = [...document.querySelectorAll<HTMLElement>('[data-tone]')].map((key) => Number(key.dataset.midi));
        answers[index] = { notes: names.join(' ').replaceAll('♯', '#').replaceAll('♭', 'b'), keys };
      }
      return answers;
    },
    // Root by root, since every change draws the staff again.
    figures
      .map((figure, index) => ({ ...figure, index }))
      .sort((a, b) => a.root.localeCompare(b.root))
      .map((figure) => ({ ...figure, root: parsePitch(figure.root) })),
  );
}

const idOf = (table: readonly { id: string; name: string }[], name: string): string =>
  table.find((entry) => entry.name.toLowerCase() === name.toLowerCase())?.id ?? name;

test('every known interval, scale and chord is spelled right', async ({ page }) => {
  await page.goto('/tools-intervals');
  await page.getByRole('dialog', { name: 'Sound check' }).getByRole('button', { name: 'I can hear it' }).click();
  for (const [direction, other] of [
    ['Up', 'above'],
    ['Down', 'below'],
  ]) {
    const figures = expected.intervals.map(({ semitones, root }) => ({ id: INTERVALS[semitones].id, root, direction }));
    const answers = await lookUp(page, figures);
    expect(answers.map(({ notes }) => notes)).toEqual(expected.intervals.map((row) => `${row.root} ${row[other]}`));
  }

  await page.goto('/tools-scales');
  await expect(page.getByRole('heading', { name: 'C Major' })).toBeVisible();
  const scales = await lookUp(
    page,
    expected.scales.map(({ scale, root }) => ({ id: idOf(SCALES, scale), root })),
  );
  expected.scales.forEach((row, i) => {
    const { notes, keys } = scales[i];
    expect(keys).toEqual(row.midi);
    expect(notes.split(' ').map((note) => toMidi(parsePitch(note)))).toEqual(row.midi);
    if (row.freeSpelling) expect(notes).not.toMatch(/##|bb/);
    else expect([row.notes, row.alsoAccepted].flat()).toContain(notes);
  });

  await page.goto('/tools-chords');
  await expect(page.getByRole('heading', { name: 'C', exact: true })).toBeVisible();
  const chords = await lookUp(
    page,
    expected.chords.map(({ chord, root }) => ({ id: idOf(CHORDS, chord), root })),
  );
  expect(chords).toEqual(expected.chords.map(({ notes, midi }) => ({ notes, keys: midi })));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('keys are named, and the chord sounds even without its samples', async ({ page, expectedErrors }) => {
    expectedErrors.push(/\/sounds\//);
    const speakers = await tapSpeakers(page);
    await page.route('**/sounds/**', (route) => route.abort());
    await page.goto('/tools-chords');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

    await page.getByRole('tab', { name: 'By keys' }).click();
    for (const name of ['D4', 'F♯4', 'B4']) await page.getByRole('button', { name, exact: true }).press('Enter');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Bm/D Minor · First inversion' }).click();
    await page.getByRole('switch', { name: /German/ }).check();
    await expect(page.getByRole('heading', { name: 'Hm/D' })).toBeVisible();
    await expect(page.getByText('h-Moll')).toBeVisible();
    await page.getByRole('radio', { name: '3', exact: true }).check();
    await expect(page.getByRole('list', { name: 'Notes' }).locator('strong')).toHaveText(['D4', 'Fis4', 'H4']);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Play' }).click();
    await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
    const recording = await speakers.all();
    const end = recording.samples.findLastIndex((sample) => Math.abs(sample) > 0.01) / recording.rate;
    expect(findPitches(recording, end - 1, 0.5)).toEqual([62, 66, 71]);
  });
});
