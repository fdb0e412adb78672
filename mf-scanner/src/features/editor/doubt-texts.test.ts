import { readAbc } from '@stavelight/shared/abc-reader';
import { resolveScore } from '@stavelight/shared/score';
import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { doubtText } from '../../common/doubts';
import viewer from '../../locales/en/viewer.json';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: { viewer } } } });

test.each([
  ['3/4', 'C8', ['bar-too-long'], 'One beat too long.'],
  ['4/4', 'C4 x4', ['bar-too-short'], '2 beats too short.'],
  ['4/4', 'C7', ['bar-too-short'], 'An eighth note too short.'],
  ['6/8', 'C8', ['bar-too-long'], '2 eighth notes too long.'],
  ['4/4', 'C8 C/2', ['bar-too-long'], 'Longer than its time signature allows.'],
  [
    '4/4',
    'C8',
    ['rhythm-guessed', 'rhythm-guessed', 'from-a-later-release'],
    'The rhythm was hard to read. Something here was hard to read.',
  ],
])('in %s, "%s" with %j', (metre, music, reasons, expected) => {
  const { score } = readAbc(`X:1\nM:${metre}\nL:1/8\nK:C\n${music} |`);
  score.bars[0].doubts = reasons.map((reason) => ({ reason, confidence: 0.5 }));
  expect(doubtText(t, resolveScore(score), 0)).toBe(expected);
});
