import type { Streak } from '@stavelight/shared/contract';
import { addDays, type Day, dayIn, daysBetween, mondayOf } from './days';

export interface Today {
  day: Day;
  timeZone: string;
}

/** A day on which the user trained. */
export interface ActiveDay extends Today {
  lastAt: Date;
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** Clocks on earth differ by up to 26 hours. */
const MOST_DAYS_SKIPPED = 2;

/** `days` are in order. The current streak lasts until a whole day has gone by without training. */
export function countStreaks(days: ActiveDay[], today: Today): { current: number; longest: number } {
  let [run, longest] = [0, 0];
  days.forEach((day, index) => {
    run = follows(days[index - 1], day) ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return { current: follows(days.at(-1), today) ? run : 0, longest };
}

export function describeStreak(days: ActiveDay[], today: Today): Streak {
  const { current, longest } = countStreaks(days, today);
  const monday = mondayOf(today.day);
  const week = WEEKDAYS.map((label, index) => {
    const date = addDays(monday, index);
    return { date, label, is_checked: days.some(({ day }) => day === date), is_current: date === today.day };
  });
  return { combined: { total: current, count: current, longest, week } };
}

/** Flying east can skip a date. No day was missed if the earlier one was yesterday by the later clock. */
function follows(earlier: ActiveDay | undefined, later: Today): boolean {
  if (!earlier) return false;
  const gap = daysBetween(earlier.day, later.day);
  if (gap <= 1) return true;
  if (gap > 1 + MOST_DAYS_SKIPPED || earlier.timeZone === later.timeZone) return false;
  return daysBetween(dayIn(later.timeZone, earlier.lastAt), later.day) <= 1;
}
