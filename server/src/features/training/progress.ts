import {
  PASS_SCORE,
  PRACTICE_SOURCES,
  type PracticeCategory,
  type PracticeProgress,
  type PracticeWidget,
  type TestArea,
  type TestProgress,
  type TestWidget,
} from '@stavelight/shared/contract';
import type { Db, Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { activeDays, type DayTotal, findToday, lastYear, loadActivity, toTenths, total } from './activity';
import { questionCount } from './check-result';
import { addDays } from './days';
import { loadLastScores, loadLevelHistory, loadWeakSpots } from './history';
import { suggestLevel } from './learner';
import { countStreaks, type Today } from './streaks';

type Session = Pick<Row<'training_results'>, 'seconds' | 'planned_seconds'>;

const COMMITMENT_SESSIONS = 10;
const WEEK_DAYS = 7;

export async function loadTestProgress<Category extends string>(
  deps: Services,
  user: Row<'users'>,
  { area, categories, timeZone }: { area: TestArea; categories: readonly Category[]; timeZone?: string },
): Promise<TestProgress<Category>> {
  const { db } = deps;
  const today = await findToday(deps, user.id, timeZone);
  const activity = await loadActivity(db, user.id, area);
  const lastScores = await loadLastScores(db, user.id, area);

  const widget = {} as Record<Category, TestWidget>;
  for (const category of categories) {
    const days = activity.filter((row) => row.category === category);
    const tests = total(days, (day) => day.tests);
    const last = lastScores.get(category) ?? null;
    const history = tests > 0 ? await loadLevelHistory(db, user.id, area, category) : [];
    const ifTested = (figure: number): number | null => (tests > 0 ? figure : null);
    widget[category] = {
      last_score: last,
      last_score_sensitivity: last === null ? null : last >= PASS_SCORE ? 'green' : 'red',
      best_score: ifTested(Math.max(...days.map((day) => day.bestScore))),
      current_streak: countStreaks(days, today).current,
      avg_accuracy: ifTested(Math.round(total(days, (day) => day.scoreSum) / tests)),
      avg_response_time: ifTested(toTenths(total(days, (day) => day.seconds) / tests / questionCount(area, category))),
      current_level: history[0]?.level ?? user.starting_level,
      suggested_level: suggestLevel(history, user.starting_level),
    };
  }

  return {
    today: today.day,
    progress: lastYear(activeDays(activity), today).map(({ day, scoreSum, tests, seconds }) => ({
      date: day,
      score: Math.round(scoreSum / tests),
      seconds,
      tests,
    })),
    widget,
    weak_spots: await loadWeakSpots(db, user.id, area),
  };
}

export async function loadPracticeProgress(
  deps: Services,
  userId: string,
  timeZone?: string,
): Promise<PracticeProgress> {
  const today = await findToday(deps, userId, timeZone);
  const activity = await loadActivity(deps.db, userId, 'practice');
  const daysOf = (categories: readonly string[]): DayTotal[] =>
    activeDays(activity.filter((row) => categories.includes(row.category)));
  const timed = async (category: PracticeCategory): Promise<PracticeWidget> =>
    practiceWidget(daysOf([category]), await loadSessions(deps.db, userId, category), today);
  // Untimed practice arrives in pieces, so each day stands for a session.
  const sheetDays = daysOf(PRACTICE_SOURCES);
  const sheetSessions = sheetDays.toReversed().map(({ seconds }) => ({ seconds, planned_seconds: null }));

  return {
    today: today.day,
    progress: lastYear(activeDays(activity), today).map(({ day, seconds }) => ({
      date: day,
      minutes: toTenths(seconds / 60),
      seconds,
    })),
    widget: {
      scales: await timed('scales'),
      arpeggio: await timed('arpeggio'),
      sheets: practiceWidget(sheetDays, sheetSessions, today),
    },
  };
}

function practiceWidget(days: DayTotal[], sessions: Session[], today: Today): PracticeWidget {
  const [last, before = last] = sessions.map(({ seconds }) => toTenths(seconds / 60));
  const { current, longest } = countStreaks(days, today);
  const week = days.filter(({ day }) => day > addDays(today.day, -WEEK_DAYS));
  const planned = total(sessions, (session) => session.planned_seconds ?? 0);
  const trend = Math.sign((last ?? 0) - (before ?? 0));
  return {
    last_session_minutes: last ?? null,
    last_session_sensitivity: last === undefined ? null : ((['red', 'neutral', 'green'] as const)[trend + 1] ?? null),
    current_streak: current,
    longest_streak: longest,
    avg_daily_time_last_7_days:
      last === undefined ? null : toTenths(total(week, (day) => day.seconds) / 60 / WEEK_DAYS),
    commitment_score: planned > 0 ? Math.round((100 * total(sessions, (session) => session.seconds)) / planned) : null,
  };
}

function loadSessions(db: Db, userId: string, category: PracticeCategory): Promise<Session[]> {
  return db
    .selectFrom('training_results')
    .select(['seconds', 'planned_seconds'])
    .where((eb) => eb.and({ user_id: userId, area: 'practice', category }))
    .orderBy('completed_at', 'desc')
    .limit(COMMITMENT_SESSIONS)
    .execute();
}
