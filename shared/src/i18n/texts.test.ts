import { expect, test } from 'vitest';
import { ApiError, SCAN_ERROR_KINDS } from '../contract';
import { createI18n, failureText, scanAmountText, scanErrorKey, scanStageText } from '.';

const i18n = createI18n();
const { t } = i18n;

test('every kind of scan error has its own title, and an unknown kind gets the general one', () => {
  const titles = SCAN_ERROR_KINDS.map((kind) => `${scanErrorKey(kind)}.title`);
  expect(titles.filter((key) => !i18n.exists(key))).toEqual([]);
  expect(new Set(titles.map((key) => t(key))).size).toBe(SCAN_ERROR_KINDS.length);
  expect(scanErrorKey('FromANewerServer')).toBe(scanErrorKey('ProcessingError'));
});

test('progress in words', () => {
  expect([0, 25, 26, 99].map((percent) => scanStageText(t, percent))).toEqual([
    'Waiting in the queue',
    'Analysing the notes',
    'Detecting details',
    'Final touches',
  ]);
  expect([null, 11.2, 61].map((seconds) => scanAmountText(t, 40, seconds))).toEqual([
    '40%',
    '40% · 12 sec left',
    '40% · 2 min left',
  ]);
});

test('a failure names its cause', () => {
  expect(failureText(t, new ApiError('rate_limited', '', { retry_after_seconds: 90 }))).toContain('2 minutes');
  expect(failureText(t, new ApiError('network', ''))).toContain('connection');
  expect(failureText(t, new ApiError('wrong_state', 'It is being scanned.'))).toBe('It is being scanned.');
});

test('a value that looks like a message stays text', () => {
  expect(t('bars.footer', { year: '$t(product) <b>' })).toBe('© $t(product) <b> Stavelight');
});
