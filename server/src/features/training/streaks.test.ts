import { expect, test } from 'vitest';
import { dayIn } from './days';
import { countStreaks, describeStreak } from './streaks';

const at = (instant, timeZone) => ({ day: dayIn(timeZone, new Date(instant)), timeZone, lastAt: new Date(instant) });
const berlin = (local) => at(local, 'Europe/Berlin');

test.each([
  {
    name: 'two minutes across midnight are two days',
    days: [berlin('2026-01-10T23:59+01:00'), berlin('2026-01-11T00:01+01:00')],
    now: berlin('2026-01-11T00:02+01:00'),
    current: 2,
  },
  {
    name: 'a streak stands until the end of the next day',
    days: [berlin('2026-01-10T00:01+01:00')],
    now: berlin('2026-01-11T23:59+01:00'),
    current: 1,
  },
  {
    name: 'and not a minute longer',
    days: [berlin('2026-01-10T23:59+01:00')],
    now: berlin('2026-01-12T00:00+01:00'),
    current: 0,
  },
  {
    name: 'a missed day of 23 hours breaks it, though under 24 hours have passed',
    days: [berlin('2026-03-28T23:50+01:00'), berlin('2026-03-30T00:10+02:00')],
    now: berlin('2026-03-30T00:11+02:00'),
    current: 1,
  },
  {
    name: 'a day of 25 hours keeps it, though over 48 hours have passed',
    days: [berlin('2026-10-24T00:10+02:00'), berlin('2026-10-25T23:50+01:00')],
    now: berlin('2026-10-26T12:00+01:00'),
    current: 2,
  },
  {
    name: 'the date lost over the Pacific is no missed day',
    days: [at('2026-05-04T20:00-10:00', 'Pacific/Honolulu'), at('2026-05-06T20:00+12:00', 'Pacific/Auckland')],
    now: at('2026-05-06T21:00+12:00', 'Pacific/Auckland'),
    current: 2,
  },
  {
    name: 'nor is it before the first test after landing',
    days: [at('2026-05-04T20:00-10:00', 'Pacific/Honolulu')],
    now: at('2026-05-06T09:00+12:00', 'Pacific/Auckland'),
    current: 1,
  },
  {
    name: 'but a day that both clocks missed is',
    days: [at('2026-05-04T20:00-10:00', 'Pacific/Honolulu')],
    now: at('2026-05-07T09:00+12:00', 'Pacific/Auckland'),
    current: 0,
  },
  {
    name: 'landing on the day before keeps what was done',
    days: [at('2026-05-04T09:00+12:00', 'Pacific/Auckland'), at('2026-05-05T09:00+12:00', 'Pacific/Auckland')],
    now: at('2026-05-04T22:00-10:00', 'Pacific/Honolulu'),
    current: 2,
  },
])('$name', ({ days, now, current }) => {
  expect(countStreaks(days, now).current).toBe(current);
});

test('the week runs from Monday, over the turn of the year, and the longest streak is remembered', () => {
  const days = ['2026-12-01', '2026-12-02', '2026-12-03', '2026-12-31', '2027-01-01'].map((day) =>
    berlin(`${day}T12:00Z`),
  );
  const { total, longest, week } = describeStreak(days, berlin('2027-01-02T12:00Z')).combined;
  expect([total, longest, week[0].date]).toEqual([2, 3, '2026-12-28']);
  expect(week.map(({ is_checked, is_current }) => (is_checked ? 'x' : is_current ? 'o' : '.')).join('')).toBe(
    '...xxo.',
  );
});
