import { expect, onTestFinished, test, vi } from 'vitest';
import { formatDay, formatFileSize, formatRecentDate } from './formats';

test.each([
  [0, '0 Bytes'],
  [900, '900 Bytes'],
  [1024, '1 KB'],
  [1_572_864, '1.5 MB'],
  [20_971_520, '20 MB'],
  [3 * 1024 ** 3, '3 GB'],
])('%i bytes read as %s', (bytes, text) => {
  expect(formatFileSize(bytes, 'en')).toBe(text);
});

test('a date says only as much as is needed', () => {
  const now = new Date(2026, 11, 25, 18, 0);
  expect(formatRecentDate(new Date(2026, 11, 25, 9, 5), 'en', now)).toMatch(/^9:05\sAM$/);
  expect(formatRecentDate(new Date(2026, 2, 1), 'en', now)).toBe('Mar 1');
  expect(formatRecentDate(new Date(2025, 11, 25), 'en', now)).toBe('Dec 25, 2025');
});

test('west of Greenwich a time falls on the local day, and a bare date keeps its own', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(formatDay('2026-03-29T02:00:00Z', 'en')).toBe('March 28, 2026');
  expect(formatDay('2026-03-29', 'de')).toBe('29. März 2026');
  expect(formatDay('2026-03-29', 'en', { weekday: 'short' })).toBe('Sun');
});
