import type { Level, TestArea, WeakSpot } from '@stavelight/shared/contract';
import type { Db } from '../../platform/db/schema';
import { type AnsweredTest, findWeakSpots } from './learner';

/** Enough for the longest wait between reviews, at several tests a day. */
const REMEMBERED_TESTS = 200;

export interface PastTest {
  level: Level;
  score: number;
}

export async function loadWeakSpots(db: Db, userId: string, area: TestArea): Promise<WeakSpot[]> {
  const rows = await latestTests(db, userId, area)
    .select(['completed_at', 'answers'])
    .where('answers', 'is not', null)
    .limit(REMEMBERED_TESTS)
    .execute();
  return findWeakSpots(
    rows.toReversed().map(({ completed_at, answers }) => ({
      completedAt: completed_at,
      answers: JSON.parse(answers ?? '[]') as AnsweredTest['answers'],
    })),
  );
}

/** The last two, latest first. A test from a sheet asks what the piece holds, so it says nothing about a level. */
export function loadLevelHistory(db: Db, userId: string, area: TestArea, category: string): Promise<PastTest[]> {
  return latestTests(db, userId, area)
    .select(['level', 'score'])
    .where('category', '=', category)
    .where('is_from_sheet', '=', false)
    .limit(2)
    .$castTo<PastTest>()
    .execute();
}

export async function loadLastScores(db: Db, userId: string, area: TestArea): Promise<Map<string, number | null>> {
  const rows = await db
    .selectFrom('training_results')
    .distinctOn('category')
    .select(['category', 'score'])
    .where('user_id', '=', userId)
    .where('area', '=', area)
    .orderBy('category')
    .orderBy('completed_at', 'desc')
    .execute();
  return new Map(rows.map(({ category, score }) => [category, score]));
}

function latestTests(db: Db, userId: string, area: TestArea) {
  return db
    .selectFrom('training_results')
    .where('user_id', '=', userId)
    .where('area', '=', area)
    .orderBy('completed_at', 'desc');
}
