import { randomInt } from 'node:crypto';
import {
  buildEarTest,
  buildEarWarmUp,
  buildVocalTest,
  buildWarmUp,
  type EarTestResponse,
  FREE_RIGHT_ANSWERS,
  type Level,
  MIN_RANGE_SEMITONES,
  type PracticeExercise,
  type ReviewItem,
  type TestArea,
  toPracticeExercise,
  type VocalTestResponse,
} from '@stavelight/shared/contract';
import type { earTestQuery, practiceSessionQuery, vocalTestQuery } from '@stavelight/shared/contract/schemas';
import { type MidiRange, VOICE_RANGES } from '@stavelight/shared/theory';
import type { z } from 'zod';
import type { Row } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { hasPremiumAccess } from '../accounts';
import { loadWeakSpots } from './history';
import { dueForReview } from './learner';
import { loadSheetLeaps } from './sheet-leaps';

type User = Row<'users'>;

const LEVEL_NAMES: Record<Level, string> = {
  easy: 'Beginner',
  medium: 'Intermediate',
  hard: 'Advanced',
  expert: 'Virtuoso',
};

export async function makeEarTest(
  deps: Services,
  user: User | undefined,
  query: z.output<typeof earTestQuery>,
): Promise<EarTestResponse> {
  const { category, level, seed = newSeed(), sheet_id: sheetId, line } = query;
  if (sheetId && category !== 'intervals')
    throw invalidFields({ category: ['A test from a sheet asks for intervals.'] });
  const source = sheetId ? await loadSheetLeaps(deps, user, sheetId, line) : undefined;
  const options = { category, level, seed, leaps: source?.leaps, review: await loadReview(deps, user, 'ear') };
  return {
    ...(await describeTest(deps, user, options)),
    questions: buildEarTest(options),
    warm_up: buildEarWarmUp(options),
    sheet: source?.sheet ?? null,
  };
}

export async function makeVocalTest(
  deps: Services,
  user: User,
  query: z.output<typeof vocalTestQuery>,
): Promise<VocalTestResponse> {
  const { category, level, seed = newSeed(), low = voiceOf(user).low, high = voiceOf(user).high } = query;
  if (high - low < MIN_RANGE_SEMITONES) throw invalidFields({ high: ['The range must span at least a fifth.'] });
  const options = { category, level, seed, range: { low, high }, review: await loadReview(deps, user, 'vocal') };
  return {
    ...(await describeTest(deps, user, options)),
    questions: buildVocalTest(options),
    range: options.range,
    review: options.review,
  };
}

/** Without premium, each exercise has its first option only. */
export async function makePracticeSession(
  deps: Services,
  user: User,
  { category, level, transposition, seed = newSeed() }: z.output<typeof practiceSessionQuery>,
): Promise<{ data: PracticeExercise[] }> {
  const performer =
    user.default_instrument === 'choir' ? { voice: voiceOf(user) } : { instrument: user.default_instrument };
  const optionCount = (await hasPremiumAccess(deps, deps.db, user.id)) ? Infinity : 1;
  const exercises = buildWarmUp({ category, level, transposition: transposition ?? null, performer, seed });
  return {
    data: exercises.map((exercise) =>
      toPracticeExercise({ ...exercise, options: exercise.options.slice(0, optionCount) }),
    ),
  };
}

async function describeTest<Category extends string>(
  deps: Services,
  user: User | undefined,
  { category, level, seed }: { category: Category; level: Level; seed: number },
) {
  const hasAccess = user ? await hasPremiumAccess(deps, deps.db, user.id) : !deps.config.billing.isOn;
  return {
    category: { name: category.replace(/^./, (letter) => letter.toUpperCase()), value: category },
    level: { name: LEVEL_NAMES[level], value: level },
    seed,
    free_right_answers: hasAccess ? null : FREE_RIGHT_ANSWERS,
  };
}

async function loadReview({ db, clock }: Services, user: User | undefined, area: TestArea): Promise<ReviewItem[]> {
  return user ? dueForReview(await loadWeakSpots(db, user.id, area), clock.now()) : [];
}

const newSeed = (): number => randomInt(2 ** 32);
const voiceOf = (user: User): MidiRange => VOICE_RANGES[user.vocal_range ?? 'tenor'];
