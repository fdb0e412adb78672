import {
  ApiError,
  FREE_RIGHT_ANSWERS,
  type PracticeResult,
  type PracticeTime,
  type ResultResponse,
  type TestArea,
} from '@stavelight/shared/contract';
import type { Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { hasPremiumAccess } from '../accounts';
import { checkTest, impossible, isFromSheet, rightAnswers, type TestResult } from './check-result';
import { loadLevelHistory } from './history';
import { suggestLevel } from './learner';
import { storeResult } from './store-result';

/** A timer may tick once more before it stops. */
const TIMER_SLACK_SECONDS = 2;

export async function submitTest(
  deps: Services,
  user: Row<'users'>,
  area: TestArea,
  result: TestResult,
): Promise<ResultResponse> {
  const { category, level, score } = result;
  const answers = checkTest(area, result);
  const stored = await storeResult(deps, {
    userId: user.id,
    stamp: result,
    facts: {
      area,
      category,
      level,
      score,
      is_from_sheet: isFromSheet(result),
      answers: answers && JSON.stringify(answers),
      seconds: result.time_in_seconds,
    },
    async admit(tx, completedAt) {
      if (rightAnswers(area, result) > FREE_RIGHT_ANSWERS) await assertHadPremium(deps, tx, user.id, completedAt);
    },
  });
  const history = await loadLevelHistory(deps.db, user.id, area, category);
  return { ...stored, suggested_level: isFromSheet(result) ? level : suggestLevel(history, level) };
}

export function submitPractice(deps: Services, userId: string, result: PracticeResult): Promise<ResultResponse> {
  const { category, level, planned_duration_in_seconds: planned, completed_duration_in_seconds: completed } = result;
  if (completed > planned + TIMER_SLACK_SECONDS) {
    throw impossible(`A session planned for ${planned} seconds cannot have lasted ${completed}.`);
  }
  const times = { seconds: Math.min(completed, planned), planned_seconds: Math.round(planned) };
  return storeResult(deps, {
    userId,
    stamp: result,
    facts: { area: 'practice', category, level, transposition: result.focus_transposition, ...times },
  });
}

export function submitPracticeTime(deps: Services, userId: string, time: PracticeTime): Promise<ResultResponse> {
  return storeResult(deps, {
    userId,
    stamp: time,
    facts: { area: 'practice', category: time.source, seconds: time.seconds },
  });
}

/** A test finished offline counts even if the subscription ran out before it could be sent. */
async function assertHadPremium(deps: Services, tx: Tx, userId: string, completedAt: Date): Promise<void> {
  const then = { now: (offsetMs = 0) => new Date(completedAt.getTime() + offsetMs) };
  if (await hasPremiumAccess({ ...deps, clock: then }, tx, userId)) return;
  throw new ApiError('premium_required', 'Without premium, a test ends after the first right answer.');
}
