import type { Page } from '@playwright/test';
import {
  buildEarTest,
  type EarQuestion,
  type EarTestOptions,
  endpoints,
  paths,
  rightOption,
} from '@stavelight/shared/contract';
import { VOICE_RANGES } from '@stavelight/shared/theory';
import { plugInMicrophone } from '../fixtures/microphone';
import { hz, pinVocalTest } from '../fixtures/singer';
import { expect } from '../fixtures/test';
import { shoot } from './shoot';
import { test } from './studio';

const DAY_MS = 86_400_000;

const EAR_SCENES = [
  { name: 'ear', category: 'chords', level: 'hard', item: 'maj7', answer: 'right' },
  { name: 'functional', category: 'pitches', level: 'medium', item: '7', answer: 'right' },
  { name: 'pitch', category: 'pitches', level: 'expert', answer: 'right' },
  { name: 'understand', category: 'intervals', level: 'easy', item: 'P5', answer: 'wrong' },
] as const;

for (const { name, answer, ...scene } of EAR_SCENES) {
  test(name, async ({ page, language, say, button }) => {
    const question = await openEarTest(page, scene);
    await button('shared:controls.sound-check.heard').tap();
    await button('training:ear.start').tap();
    const index = question.options.findIndex(({ is_correct }) => is_correct === (answer === 'right'));
    const answers = page.getByLabel(say('training:ear.answers'));
    const midi = question.options[index]?.midi_value;
    await (midi ? answers.locator(`[data-midi="${midi}"]`) : answers.getByRole('button').nth(index)).click();
    await expect(page.getByRole('img', { name: say('training:ear.staff') }).locator('svg')).toBeVisible();
    await shoot(page, language, name, () => expect(page.locator('[data-sounding]')).toHaveCount(0));
  });
}

test('vocal', async ({ page, context, member, language, say, button }) => {
  await member.api.updateProfile(member.id, { vocal_range: 'mezzo-soprano' });
  await context.grantPermissions(['microphone']);
  await plugInMicrophone(page);
  const options = { category: 'intervals', level: 'easy', range: VOICE_RANGES['mezzo-soprano'] } as const;
  const [question] = await pinVocalTest(page, options);
  await shoot(page, language, 'vocal', async () => {
    await page.goto(`${paths.vocalTraining}?category=intervals&level=easy`);
    await button('training:vocal.warm-up.start').tap();
    await expect(page.getByText(say('training:vocal.listen'))).toBeVisible();
    await expect(page.getByText(say('training:vocal.listen'))).toBeHidden();
    await page.evaluate(singInterval, (question?.pitch ?? []).map(hz));
  });
});

const WARM_UPS = [
  { name: 'instrument', instrument: 'trumpet', category: 'scales', level: 'hard', exercise: 0, transposition: 5 },
  { name: 'piano', instrument: 'piano', category: 'arpeggio', level: 'easy', exercise: 16, transposition: 5 },
  { name: 'violin', instrument: 'violin', category: 'scales', level: 'hard', exercise: 6, transposition: 7 },
  { name: 'voice', instrument: 'choir', category: 'arpeggio', level: 'easy', exercise: 2, transposition: 0 },
] as const;

for (const { name, instrument, ...choice } of WARM_UPS) {
  test(name, async ({ page, member, language, say, button }) => {
    await member.api.updateProfile(member.id, { default_instrument: instrument, vocal_range: 'soprano' });
    const data = { ...choice, userId: member.id, minutes: 20, seed: 1, lap: 0, option: 0, elapsedMs: 0 };
    await page.addInitScript(
      (stored) => localStorage.setItem('stavelight.practice-session', stored),
      JSON.stringify({ version: 1, data }),
    );
    await page.goto(paths.practice);
    await button('shared:controls.sound-check.heard').tap();
    await expect(
      page
        .getByRole('region', { name: say('training:voice.notation') })
        .locator('svg')
        .first(),
    ).toBeVisible();
    await shoot(page, language, name);
  });
}

test('tracker and strike', async ({ page, member, language, say, button }) => {
  // An example account: most days of five months, and each of the last twelve.
  for (let daysAgo = 0; daysAgo < 150; daysAgo++) {
    const mood = (daysAgo ** 2 * 7 + daysAgo * 3) % 11;
    if (daysAgo > 11 && (mood < 1 || daysAgo % 12 === 0)) continue;
    const seconds = 60 * (15 + 4 * mood);
    const json = {
      id: `day-${daysAgo}`,
      category: daysAgo % 3 === 1 ? 'arpeggio' : 'scales',
      level: 'easy',
      completed_at: new Date(Date.now() - daysAgo * DAY_MS).toISOString(),
      planned_duration_in_seconds: seconds + 120,
      completed_duration_in_seconds: seconds,
    };
    await member.api.call({ endpoint: endpoints.submitPractice, json });
  }
  await page.goto(paths.practiceProgress);
  await expect(button('training:streak.continue')).toBeVisible();
  await shoot(page, language, 'strike');
  await button('training:streak.continue').tap();
  await page
    .getByRole('heading', { name: say('training:heatmap.title') })
    .evaluate((heading) => heading.scrollIntoView());
  await shoot(page, language, 'tracker');
});

test('theory', async ({ page, language, say, button }) => {
  await page.goto(paths.chords);
  await button('shared:controls.sound-check.heard').tap();
  await page.getByRole('combobox', { name: say('tools:chords.label') }).selectOption('m7');
  await page.evaluate(() => scrollTo(0, 0));
  await shoot(page, language, 'theory', () => expect(page.locator('[data-sounding]')).toHaveCount(0));
});

test('toolkit', async ({ page, context, language, say, button }) => {
  await context.grantPermissions(['microphone']);
  const microphone = await plugInMicrophone(page);
  await page.goto(paths.tuner);
  await microphone.sing(440.5);
  await button('tools:start').tap();
  await expect(page.getByText(say('tools:tuner.states.in-tune'), { exact: true })).toBeVisible();
  await page.waitForTimeout(3000);
  await shoot(page, language, 'toolkit');
});

/** Opens the first test that begins with that item, and returns its first question. */
async function openEarTest(page: Page, scene: Omit<EarTestOptions, 'seed'> & { item?: string }): Promise<EarQuestion> {
  const { category, level, item } = scene;
  const first = (seed: number): EarQuestion => buildEarTest({ category, level, seed })[0] as EarQuestion;
  const seeds = Array.from({ length: 300 }, (_, index) => index + 1);
  const seed = seeds.find((candidate) => !item || rightOption(first(candidate)).value === item);
  if (seed === undefined) throw new Error(`No ${level} test of ${category} begins with "${item}".`);
  await page.route(/\/ear-training\/test\/?\?/, (route) =>
    route.continue({ url: `${route.request().url()}&seed=${seed}` }),
  );
  await page.goto(`${paths.earTraining}?category=${category}&level=${level}`);
  return first(seed);
}

declare const fakeMicrophone: { oscillator: OscillatorNode };

/** In the page. Scoops up to the first note, holds it with vibrato, and sets out for the second. */
async function singInterval([firstHz = 0, secondHz = 0]: number[]): Promise<void> {
  const { context, frequency, detune } = fakeMicrophone.oscillator;
  const vibrato = new OscillatorNode(context, { frequency: 5 });
  vibrato.connect(new GainNode(context, { gain: 18 })).connect(detune);
  vibrato.start();
  frequency.setValueAtTime(0.9 * firstHz, context.currentTime);
  frequency.setTargetAtTime(firstHz, context.currentTime, 0.2);
  frequency.setTargetAtTime(secondHz, context.currentTime + 2.4, 0.15);
  await new Promise((resolve) => setTimeout(resolve, 3400));
}
