import type { Streak, TrainingArea } from '@stavelight/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { addDays, dayIn } from './days';
import { type ActiveDay, describeStreak, type Today } from './streaks';

export interface DayTotal extends ActiveDay {
  seconds: number;
  /** Of the tests among the results. */
  tests: number;
  scoreSum: number;
  bestScore: number;
}

export interface CategoryDay extends DayTotal {
  area: TrainingArea;
  category: string;
}

/** A tenth of a minute: less is a slip of the finger on Play. */
const LEAST_PRACTICE_SECONDS = 6;
const HEATMAP_DAYS = 365;

/** Without a zone from the caller, the one they last trained in. */
export async function findTimeZone(db: Db, userId: string, given?: string): Promise<string> {
  if (given) return given;
  const latest = await db
    .selectFrom('training_results')
    .select('time_zone')
    .where('user_id', '=', userId)
    .orderBy('day', 'desc')
    .orderBy('completed_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.time_zone ?? 'UTC';
}

export async function findToday(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  userId: string,
  zone?: string,
): Promise<Today> {
  const timeZone = await findTimeZone(db, userId, zone);
  return { day: dayIn(timeZone, clock.now()), timeZone };
}

export async function loadStreak(
  deps: Pick<Services, 'db' | 'clock'>,
  userId: string,
  asked: { date?: string; time_zone?: string } = {},
): Promise<Streak> {
  const today = await findToday(deps, userId, asked.time_zone);
  return describeStreak(activeDays(await loadActivity(deps.db, userId)), { ...today, day: asked.date ?? today.day });
}

/** One row for each category of each day, in order of time. */
export function loadActivity(db: Db, userId: string, area?: TrainingArea): Promise<CategoryDay[]> {
  const query = db
    .selectFrom('training_results')
    .select([
      'day',
      'area',
      'category',
      sql<string>`(array_agg(time_zone order by completed_at))[1]`.as('timeZone'),
      sql<Date>`max(completed_at)`.as('lastAt'),
      sql<number>`sum(seconds)::integer`.as('seconds'),
      sql<number>`count(score)::integer`.as('tests'),
      sql<number>`coalesce(sum(score), 0)::integer`.as('scoreSum'),
      sql<number>`coalesce(max(score), 0)`.as('bestScore'),
    ])
    .where('user_id', '=', userId)
    .groupBy(['day', 'area', 'category'])
    .orderBy('day')
    .orderBy('lastAt');
  return (area ? query.where('area', '=', area) : query).execute();
}

/** Joins the categories of each day, and leaves out days with next to nothing. */
export function activeDays(rows: DayTotal[]): DayTotal[] {
  const days: DayTotal[] = [];
  for (const row of rows) {
    const sum = days.at(-1);
    if (sum?.day !== row.day) {
      days.push({ ...row });
      continue;
    }
    sum.lastAt = row.lastAt;
    sum.seconds += row.seconds;
    sum.tests += row.tests;
    sum.scoreSum += row.scoreSum;
    sum.bestScore = Math.max(sum.bestScore, row.bestScore);
  }
  return days.filter(({ tests, seconds }) => tests > 0 || seconds >= LEAST_PRACTICE_SECONDS);
}

export function lastYear(days: DayTotal[], today: Today): DayTotal[] {
  const first = addDays(today.day, -HEATMAP_DAYS);
  return days.filter(({ day }) => day >= first);
}

export const total = <Item>(items: Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);

export const toTenths = (value: number): number => Math.round(10 * value) / 10;
