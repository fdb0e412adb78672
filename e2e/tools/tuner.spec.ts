import { plugInMicrophone } from '../fixtures/microphone';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { centsBetween, frequencyOf, lastSeconds, tapSpeakers } from './speakers';

test.use(PHONE);

const sharpBy = (cents: number, hz: number): number => hz * 2 ** (cents / 1200);

test('a guest tunes a guitar and a clarinet, offline', async ({ page, context, expectedErrors }) => {
  const microphone = await plugInMicrophone(page);
  await page.goto('/tools-tuner');
  const reading = page.getByRole('status', { name: 'Reading' });
  const choose = (label: string, option: string) => page.getByRole('combobox', { name: label }).selectOption(option);
  await expect(reading).toContainText('Press Start');
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await context.setOffline(true);

  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('dialog', { name: 'Allow the microphone' }).getByRole('button', { name: 'Continue' }).click();
  await expect(reading).toContainText('Play or sing');
  expect(await microphone.state()).toEqual({
    isOpen: true,
    constraints: { echoCancellation: false, noiseSuppression: false, autoGainControl: false },
  });

  await microphone.sing(sharpBy(6, 82.407));
  await expect(reading).toHaveText('E2In tune');
  await expect(page.getByText('+6 cents')).toBeVisible();
  await page.getByRole('switch', { name: /Fine mode/ }).check();
  await expect(reading).toHaveText('E2Tune down');

  await choose('Instrument', 'Guitar');
  await page.getByRole('button', { name: 'A2' }).click();
  await expect(reading).toHaveText('A2Tune up');
  await expect(page.getByText('sounds E2')).toBeVisible();

  await choose('Instrument', 'Any instrument or voice');
  await choose('Transposition', 'B♭: clarinet, trumpet');
  await microphone.sing(440);
  await expect(reading).toHaveText('B4In tune');
  await choose('Reference pitch', '442 Hz');
  await expect(reading).toHaveText('B4Tune up');
  // As the third of the written G major, the note lies 14 cents lower.
  await choose('Temperament', 'Just');
  await choose('Key note', 'G');
  await expect(reading).toHaveText('B4Tune down');
  await page.getByRole('switch', { name: /German/ }).check();
  await expect(reading).toContainText('H4');

  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(reading).toHaveText('–Press Start to listen');
  await expect(page.getByText(/cents$/)).toHaveCount(0);
  expect((await microphone.state()).isOpen).toBe(false);
  await expectAccessible(page);
});

test('denied, missing, busy and unplugged microphones each get their own explanation', async ({ page, context }) => {
  await context.grantPermissions(['microphone']);
  const microphone = await plugInMicrophone(page);
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  const audioSession = () => page.evaluate('navigator.audioSession.type');
  await page.goto('/tools-tuner');
  const retry = page.getByRole('button', { name: 'Try again' });

  await microphone.refuse('NotAllowedError');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('dialog', { name: 'The microphone is not allowed' })).toContainText('site’s settings');
  for (const [error, name] of [
    ['NotFoundError', 'No microphone found'],
    ['NotReadableError', 'The microphone is in use'],
  ]) {
    await microphone.refuse(error);
    await retry.click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
  }

  await microphone.refuse(undefined);
  await retry.click();
  await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
  expect(await audioSession()).toBe('play-and-record');
  await microphone.unplug();
  await expect(page.getByRole('dialog', { name: 'The microphone was disconnected' })).toBeVisible();
  expect(await audioSession()).toBe('playback');
});

test('the drone sounds at the reference pitch from the first tap', async ({ page }) => {
  const speakers = await tapSpeakers(page);
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await page.goto('/tools-tuner');
  await page.getByRole('combobox', { name: 'Reference pitch' }).selectOption('415 Hz');
  await page.getByRole('switch', { name: /Play the drone/ }).check();
  expect(centsBetween(frequencyOf(lastSeconds(await speakers.listen(0.5), 0.3)), 415)).toBeLessThan(1);
  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
});
