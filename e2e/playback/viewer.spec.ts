import { sheetPath } from '@stavelight/shared/contract';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { sounding, tapSpeakers } from './speakers';
import { chip, openTune, playButton, setTempo, setTransposition } from './viewer-page';

const DRONE = `X:1\nM:4/4\nL:1/4\nQ:1/4=120\nK:C\n${'A A A A | A A A A | A A A A | A A A A |\n'.repeat(20)}`;

test.use(PHONE);

/** A headless browser has no screen to keep on, so this counts the locks that the page holds. */
function countWakeLocks(): void {
  const held = new Set();
  Object.assign(globalThis, { wakeLocks: held });
  Object.assign(navigator.wakeLock, {
    request() {
      const lock = { release: () => held.delete(lock) };
      held.add(lock);
      return Promise.resolve(lock);
    },
  });
}

test('a singer plays, seeks and changes every setting without stopping', async ({ page, member }) => {
  await page.addInitScript(tapSpeakers);
  await page.addInitScript(countWakeLocks);
  await openTune(page, member, 'Drone', DRONE);
  const position = page.getByRole('slider', { name: 'Position' });
  const bar = async (): Promise<number> => Number(await position.inputValue()) + 1;
  const cursorSystem = page.getByRole('img').filter({ has: page.locator('[data-cursor]') });

  await playButton(page).tap();
  await expect.poll(() => sounding(page)).toEqual([69]);
  await expect.poll(bar).toBeGreaterThan(1);
  await expect(page.locator('[data-sounding]')).toHaveCount(1);
  expect(await page.evaluate('wakeLocks.size'), 'the screen stays on').toBe(1);

  await setTransposition(page, 3);
  await page.getByRole('combobox', { name: 'Instrument' }).selectOption('Flute');
  await expect.poll(() => sounding(page)).toEqual([72]);
  await expect(page.getByRole('heading', { name: 'Drone' }).locator('..')).toContainText('E♭ major');
  await expect(page.getByRole('img', { name: /^Bar/ }).first().locator('[data-name="accidentals.flat"]')).toHaveCount(
    3,
  );

  await position.fill('39');
  await expect(cursorSystem).toBeInViewport({ ratio: 1 });
  const scrolledTo = await page.evaluate(() => scrollY);
  await setTempo(page, 250);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolledTo + 150);
  await page.setViewportSize({ width: 740, height: 360 });
  await chip(page, 'Tempo').tap();
  await expect(cursorSystem).toBeInViewport();
  await expect.poll(() => sounding(page)).toEqual([72]);

  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect.poll(() => sounding(page)).toEqual([]);
  expect(await bar()).toBeGreaterThan(40);
  expect(await page.evaluate('wakeLocks.size'), 'the screen may sleep again').toBe(0);

  await position.fill('79');
  await playButton(page).tap();
  await expect(position).toHaveValue('0');
  await expect(playButton(page)).toBeVisible();
});

test('a tap or the keyboard reaches any bar, and a failed sound can be tried again', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(/\/sounds\//);
  await page.route('**/sounds/**/*.mp3', (route) => route.abort());
  const id = await openTune(page, member, 'Drone', DRONE);
  const position = page.getByRole('slider', { name: 'Position' });
  const second = page.getByRole('img', { name: /^Bars/ }).nth(1);
  const last = Number((await second.getAttribute('aria-label'))?.split(' ').at(-1));

  await second.tap({ position: { x: 320, y: 30 } });
  await expect(position).toHaveAttribute('aria-valuetext', `Bar ${last}`);
  await page.keyboard.press('ArrowLeft');
  await expect(position).toHaveAttribute('aria-valuetext', `Bar ${last - 1}`);

  await page.keyboard.press('Space');
  await expect(page.getByRole('alert').filter({ hasText: 'sound did not load' })).toBeVisible();
  await chip(page, 'Tempo').tap();
  await expectAccessible(page);
  await page.unrouteAll();
  await playButton(page).press('Enter');
  await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThanOrEqual(last);
  await expect(page.getByText('sound did not load')).toBeHidden();

  await page.goto(`${sheetPath(id)}&bar=59`);
  await expect(position).toHaveAttribute('aria-valuetext', 'Bar 60');
  await expect(page.locator('[data-cursor]')).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Share' })).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeInViewport();
});

test('voices that share a text share its line, and two texts keep a line each', async ({ page, member }) => {
  const hymn = (altoWords: string): string =>
    `X:1\nM:3/4\nL:1/4\n%%score (1 2)\nK:C\nV:1\nc2 c |]\nw: one three\nV:2\nE F E |]\nw: ${altoWords}\n`;
  const lineCount = (): Promise<number> =>
    page.locator('.abcjs-lyric').evaluateAll((texts) => new Set(texts.map((text) => text.getAttribute('y'))).size);

  const id = await openTune(page, member, 'Hymn', hymn('* two'));
  await expect(page.locator('.abcjs-lyric')).toHaveCount(3);
  expect(await lineCount()).toBe(1);

  await member.api.updateSheet(id, { abc_notation: hymn('la la la') });
  await page.reload();
  await expect(page.locator('.abcjs-lyric')).toHaveCount(5);
  expect(await lineCount()).toBe(2);
});

test('a tenor has his words as near to his staff as an alto has hers', async ({ page, member }) => {
  const voices = 'V:1\nG A |]\nw: one two\nV:2 clef=treble-8\nG A |]\nw: one two';
  await openTune(page, member, 'Duet', `X:1\nM:2/4\nL:1/4\nK:C\n${voices}\n`);
  const top = async (selector: string): Promise<number> => (await page.locator(selector).first().boundingBox()).y;
  const drop = async (voice: number): Promise<number> =>
    (await top(`.abcjs-lyric.abcjs-v${voice}`)) - (await top(`.abcjs-staff.abcjs-v${voice}`));
  expect(await drop(1)).toBeCloseTo(await drop(0), 0);
  await expect(page.locator('.abcjs-clef')).toHaveText(['', '8']);
});

test('a sheet that is missing or does not load says so', async ({ page, member, expectedErrors }) => {
  expectedErrors.push(/\/musicsheets\//);
  const id = await openTune(page, member, 'Drone', DRONE);
  await page.route('**/musicsheets/*/?brief=true', (route) =>
    route.fulfill({ status: 500, json: { code: 'internal' } }),
  );
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The score did not load' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Drone' })).toBeVisible();

  await member.api.deleteSheet(id);
  await page.goto(sheetPath(id));
  await expect(page.getByRole('heading', { name: 'No score here' })).toBeVisible();
});

test('doubtful bars are marked and explained, and what was left out is named', async ({ page, member }) => {
  const id = await openTune(page, member, 'Smudged', 'X:1\nM:2/4\nL:1/4\nK:C\nC D | E F G | A B | c2 |]\n');
  // Which bars the recogniser doubts changes with its weights, so they are added to the answer here.
  const sheet = await member.api.getSheet(id);
  const reasons = [undefined, 'bar-too-long', undefined, 'pitch-unclear'];
  const bars = sheet.score?.bars.map((bar, i) => ({
    ...bar,
    doubts: reasons[i] && [{ reason: reasons[i], confidence: 0.5 }],
  }));
  const score = { ...sheet.score, bars, notices: [{ page: 1, kind: 'tablature' }] };
  const skipped = [2, 3].map((number) => ({ number, reason: null }));
  await page.route('**/musicsheets/*/?brief=true', (route) =>
    route.fulfill({ json: { data: { ...sheet, score, skipped_pages: skipped } } }),
  );
  await page.reload();

  await expect(page.getByText(/pages 2 and 3.* The tablature on page 1 was left out/)).toBeVisible();
  await expect(page.locator('[data-marked]')).toHaveCount(2);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Bar 2 One beat too long.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Fix' })).toHaveAttribute('href', /\/editor\?id=.*&bar=1$/);
  await page.getByRole('button', { name: 'Next bar worth checking' }).tap();
  await expect(page.getByText('Bar 4 A pitch or accidental was hard to read.')).toBeVisible();
  await page.getByRole('switch', { name: /2 bars worth checking/ }).tap();
  await expect(page.locator('[data-marked]')).toHaveCount(0);
});
