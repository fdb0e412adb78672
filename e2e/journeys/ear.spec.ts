import { paths, rightOption } from '@stavelight/shared/contract';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { openTune, playButton } from '../playback/viewer-page';

const HYMN =
  'X:1\nT:Hymn\nM:4/4\nL:1/4\nK:G\nV:1 name="Soprano"\nG A B c | d2 d2 |]\nV:2 name="Alto"\nD D G E | F2 B,2 |]\n';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figure = (page, name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd');

/** Does what opens a test, and returns the test as the server sent it. */
async function opening(page, open) {
  const [response] = await Promise.all([page.waitForResponse(/ear-training\/test\/\?/), open()]);
  return response.json();
}

async function answer(page, question, isRight) {
  const option = question.options.find(({ is_correct }) => is_correct === isRight);
  const answers = page.getByLabel('Answers');
  await expect(page.getByText(`${question.id} / 10`)).toBeVisible();
  // Faster than this, a score counts as impossible.
  await page.waitForTimeout(100);
  await (option.midi_value
    ? answers.locator(`[data-midi="${option.midi_value}"]`)
    : button(answers, option.label)
  ).click();
  return option;
}

/** Notes the loudest pitch that reaches the speakers, as MIDI numbers in `heard`. */
function listenToSpeakers() {
  window.heard = new Set();
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const analyser = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
      const levels = new Float32Array(analyser.frequencyBinCount);
      connect.call(this, analyser);
      setInterval(() => {
        analyser.getFloatFrequencyData(levels);
        const peak = Math.max(...levels);
        const hz = (levels.indexOf(peak) * this.context.sampleRate) / analyser.fftSize;
        if (peak > -50) window.heard.add(Math.round(69 + 12 * Math.log2(hz / 440)));
      }, 100);
    }
    return connect.call(this, target, ...rest);
  };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a member takes a test, finishes it offline, and finds it in their progress', async ({
    page,
    context,
    member: _,
    expectedErrors,
  }) => {
    await page.goto(paths.earProgress);
    await expect(figure(page, 'Last score')).toHaveText('–');
    await button(page, 'Start a test').click();
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toHaveText(['Choose a category.', 'Choose a level.']);
    await page.getByRole('radio', { name: 'Intervals' }).check();
    await expect(page.getByRole('radio', { name: 'Beginner Suggested' })).toBeChecked();
    await page.getByRole('radio', { name: 'Advanced' }).check();
    await expectAccessible(page);
    const { questions } = await opening(page, () => button(page, 'Start').click());

    await button(page, 'I can hear it').click();
    await expect(page.getByRole('button', { name: 'Major third C E' })).toBeVisible();
    await button(page, 'Start the test').click();
    await expect(button(page, 'Next')).toBeDisabled();
    await expect(page.getByRole('img', { name: 'The notes that were played' })).toBeHidden();
    const [missed, chosen] = [rightOption(questions[0]), await answer(page, questions[0], false)];
    await expect(page.getByText(`No, it was: ${missed.label}`)).toBeVisible();
    await expect(page.getByRole('img', { name: 'The notes that were played' }).locator('svg')).toBeVisible();
    await expect(button(page, 'Hear both')).toBeVisible();
    await expectAccessible(page);

    await page.goBack();
    await expect(page.getByRole('dialog', { name: 'Leave the test?' })).toBeVisible();
    await button(page, 'Cancel').click();

    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await context.setOffline(true);
    for (const question of questions.slice(1)) {
      await button(page, 'Next').click();
      await answer(page, question, true);
    }
    await button(page, 'See the result').click();
    await expect(page.getByRole('heading', { name: /^90% Excellent/ })).toBeFocused();
    await expect(page.getByText('Your result is kept on this device')).toBeVisible();
    await expectAccessible(page);

    await Promise.all([page.waitForResponse(/submit-result/), context.setOffline(false)]);
    await button(page, 'Progress overview').click();
    await expect(page.getByRole('dialog', { name: '1-day streak' })).toBeVisible();
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Challenge a friend').click();
    await button(page, 'Share the link').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(paths.earProgress);

    await page.reload();
    await expect(figure(page, 'Last score')).toHaveText('90%');
    await expect(figure(page, 'Level')).toHaveText('Advanced');
    await expect(page.getByText(`${missed.label} taken for ${chosen.label}`)).toBeVisible();
    await expect(page.getByRole('slider', { name: 'Training by day' })).toHaveAttribute(
      'aria-valuetext',
      /1 test, 90%/,
    );
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);
  });
});

test('a guest hears the right pitch, answers by keyboard, and keeps the result by signing up', async ({
  page,
  email,
  mailbox,
}) => {
  await page.addInitScript(listenToSpeakers);
  await page.goto(paths.earTraining);
  await expect(page).toHaveURL(paths.earProgress);
  const { questions } = await opening(page, () => page.goto(`${paths.earTraining}?category=pitches&level=easy`));
  await button(page, 'I can hear it').click();
  await button(page, 'Start the test').click();

  await button(page, 'Only the note').click();
  await expect(async () => {
    await expect(page.locator('[data-sounding]')).toBeHidden();
    await page.evaluate(() => window.heard.clear());
    await button(page, 'Only the note').click();
    await expect(page.locator('[data-sounding]')).toBeHidden();
    const heard = await page.evaluate(() => [...window.heard]);
    expect(new Set(heard.map((midi) => midi % 12))).toEqual(new Set([rightOption(questions[0]).midi_value % 12]));
  }).toPass({ timeout: 60_000 });

  for (const question of questions) {
    await expect(page.getByRole('heading', { name: 'Which note is this?' })).toBeVisible();
    await page.waitForTimeout(100);
    await page.keyboard.press(rightOption(question).value);
    await expect(page.getByText(/^Yes: /)).toBeVisible();
    if (question.id === 1) await expectAccessible(page);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: /^100%/ })).toBeVisible();
  await button(page, 'Sign up').click();
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
  await expect(page.getByRole('dialog', { name: '1-day streak' })).toBeVisible();
  await button(page, 'Continue').click();
  await expect(figure(page, 'Best score')).toHaveText('100%');
});

test('time in the player counts as practice, and a test asks the alto’s intervals up to the paywall', async ({
  app,
  page,
  member,
}) => {
  await app.restart({ BILLING: 'on' });
  const remotes = [];
  page.on('request', (request) => request.url().includes('/remotes/training/') && remotes.push(request.url()));
  const id = await openTune(page, member, 'Evening hymn', HYMN);
  const [reported] = await Promise.all([page.waitForResponse(/practice\/time/), playButton(page).click()]);
  expect([reported.status(), reported.request().postDataJSON().source, remotes]).toEqual([200, 'sheet', []]);

  await page.goto(`${paths.earProgress}?sheet=${id}`);
  await page.getByLabel('Part').selectOption({ label: 'Alto' });
  const { questions } = await opening(page, () => button(page, 'Start').click());
  expect(new Set(questions.map((question) => rightOption(question).value))).toEqual(new Set(['P4', 'm3', 'M2', 'P5']));
  await button(page, 'I can hear it').click();
  await expect(page.getByText('your part of “Evening hymn”')).toBeVisible();
  await button(page, 'Start the test').click();
  await answer(page, questions[0], true);
  await expect(page.getByText(/· Bar [12]$/)).toBeVisible();
  await button(page, 'Next').click();
  await answer(page, questions[1], false);
  await expect(page).toHaveURL(/\/paywall\?next=/);
});
