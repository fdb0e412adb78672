import { z } from 'zod';
import type { MidiRange } from '../../theory';
import type { EarWarmUp } from '../training/ear-examples';
import type { EarQuestion } from '../training/ear-question';
import type { ReviewItem } from '../training/plan-items';
import {
  EAR_CATEGORIES,
  EAR_QUESTION_COUNT,
  EAR_TOPICS,
  type EarCategory,
  type EarTopic,
  LEVELS,
  type Level,
  MAX_RESULT_SECONDS,
  PRACTICE_CATEGORIES,
  PRACTICE_LEVELS,
  PRACTICE_SOURCES,
  type PracticeCategory,
  SESSION_MINUTES,
  VOCAL_CATEGORIES,
  type VocalCategory,
} from '../training/syllabus';
import type { VocalQuestion } from '../training/vocal-test';
import { textField } from './fields';

const oneOf = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values, `Use one of: ${values.join(', ')}.`);
const within = (min: number, max: number) => {
  const message = `Use a number from ${min} to ${max}.`;
  return z.number(message).min(min, message).max(max, message);
};
const whole = (min: number, max: number) => within(min, max).int('Use a whole number.');
/** A query's number. Clients write a missing one as nothing or as `null`. */
const inQuery = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (text) => (text === undefined || text === '' || text === 'null' ? undefined : Number(text)),
    schema.optional(),
  );

const timeZone = textField(64).refine((name) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}, 'Use a time zone name such as Europe/Berlin.');
const instant = z.iso.datetime({ offset: true, error: 'Write it like 2026-03-29T18:30:00Z.' });
const seed = inQuery(whole(0, 2 ** 32 - 1));
const transposition = whole(-11, 11);

export const earTestQuery = z.object({
  category: z.preprocess((name) => (name === 'all' ? 'mixed' : name), oneOf(EAR_CATEGORIES)),
  level: oneOf(LEVELS),
  seed,
  /** Draws an interval test from this sheet; from all of it, or from one `line`. */
  sheet_id: textField(64).optional(),
  line: textField(64).optional(),
});

export const vocalTestQuery = z.object({
  category: oneOf(VOCAL_CATEGORIES),
  level: oneOf(LEVELS),
  seed,
  /** MIDI numbers, in place of the range in the profile. */
  low: inQuery(whole(24, 96)),
  high: inQuery(whole(24, 96)),
});

export const practiceSessionQuery = z.object({
  category: oneOf(PRACTICE_CATEGORIES),
  level: oneOf(PRACTICE_LEVELS).default('easy'),
  session_time: inQuery(whole(SESSION_MINUTES.min, SESSION_MINUTES.max)),
  transposition: inQuery(transposition),
  seed,
});

export const progressQuery = z.object({ time_zone: timeZone.optional() });
export const streakRequest = progressQuery.extend({
  date: z.preprocess(
    (text) => (typeof text === 'string' ? text.slice(0, 10) : text),
    z.iso.date('Write the date like 2026-03-29.').optional(),
  ),
});

const resultStamp = z.object({
  /** Any text that is new for each result. A second result with the same one is not counted. */
  id: textField(64).min(1).optional(),
  completed_at: instant.optional(),
  /** The sender's clock at sending. With it, a clock that is set wrong does no harm. */
  sent_at: instant.optional(),
  time_zone: timeZone.optional(),
});
export type ResultStamp = z.input<typeof resultStamp>;

const recordedAnswer = z.object({
  /** Needed in a mixed test only. */
  category: oneOf(EAR_TOPICS).optional(),
  item: textField(32),
  /** The option chosen in an ear test. */
  answer: textField(32).optional(),
  is_correct: z.boolean('Use true or false.'),
  seconds: within(0, MAX_RESULT_SECONDS).optional(),
});
export type RecordedAnswer = z.input<typeof recordedAnswer>;

const testResult = resultStamp.extend({
  level: oneOf(LEVELS),
  score: whole(0, 100),
  time_in_seconds: within(0, MAX_RESULT_SECONDS),
  answers: z.array(recordedAnswer).max(EAR_QUESTION_COUNT, 'No test has so many questions.').optional(),
});

export const earResultRequest = testResult.extend({
  category: earTestQuery.shape.category,
  is_from_sheet: z.boolean().optional(),
});
export type EarResult = z.output<typeof earResultRequest>;

export const vocalResultRequest = testResult.extend({ category: oneOf(VOCAL_CATEGORIES) });
export type VocalResult = z.output<typeof vocalResultRequest>;

export const practiceResultRequest = resultStamp.extend({
  category: oneOf(PRACTICE_CATEGORIES),
  level: oneOf(PRACTICE_LEVELS),
  planned_duration_in_seconds: within(60 * SESSION_MINUTES.min, 60 * SESSION_MINUTES.max),
  completed_duration_in_seconds: within(0, MAX_RESULT_SECONDS),
  focus_transposition: transposition.nullish(),
});
export type PracticeResult = z.output<typeof practiceResultRequest>;

export const practiceTimeRequest = resultStamp.extend({
  source: oneOf(PRACTICE_SOURCES),
  seconds: within(0, MAX_RESULT_SECONDS),
});
export type PracticeTime = z.output<typeof practiceTimeRequest>;

/** What can be reported, by the name of its endpoint. */
export interface TrainingResults {
  submitEar: EarResult;
  submitVocal: VocalResult;
  submitPractice: PracticeResult;
  submitPracticeTime: PracticeTime;
}

interface Test<Category> {
  category: { name: string; value: Category };
  level: { name: string; value: Level };
  seed: number;
  /** Without premium: a result with more right answers than this is refused. */
  free_right_answers: number | null;
}

export interface EarTestResponse extends Test<EarCategory> {
  questions: EarQuestion[];
  warm_up: EarWarmUp[];
  sheet: { id: string; title: string } | null;
}

export interface VocalTestResponse extends Test<VocalCategory> {
  questions: VocalQuestion[];
  range: MidiRange;
  /** With `seed`, this lets `buildVocalTest` make the test again for another range. */
  review: ReviewItem[];
}

export interface Streak {
  combined: {
    /** Days in a row with any training, up to today or yesterday. `count` is the same. */
    total: number;
    count: number;
    longest: number;
    /** Monday to Sunday. */
    week: { date: string; label: string; is_checked: boolean; is_current: boolean }[];
  };
}

export interface ResultResponse {
  /** The user's calendar day that the result counts for. */
  date: string;
  is_duplicate: boolean;
  streak: Streak;
  /** After a test. */
  suggested_level?: Level;
}

/** The figures are null until there is a result. */
export interface TestWidget {
  last_score: number | null;
  last_score_sensitivity: 'green' | 'red' | null;
  best_score: number | null;
  current_streak: number;
  avg_accuracy: number | null;
  /** Seconds per question. */
  avg_response_time: number | null;
  current_level: Level;
  suggested_level: Level;
}

export interface WeakSpot {
  category: EarTopic;
  item: string;
  /** Among the recent answers. */
  asked: number;
  missed: number;
  mistaken_for: { item: string; count: number }[];
  /** When tests start to favour it again. */
  due_at: string;
}

export interface TestProgress<Category extends string> {
  today: string;
  /** The days of the last year that have a result, oldest first. `score` is the day's mean. */
  progress: { date: string; score: number; seconds: number; tests: number }[];
  widget: Record<Category, TestWidget>;
  weak_spots: WeakSpot[];
}

export interface PracticeWidget {
  last_session_minutes: number | null;
  /** Longer than the session before, shorter, or neither. */
  last_session_sensitivity: 'green' | 'red' | 'neutral' | null;
  current_streak: number;
  longest_streak: number;
  /** Minutes. */
  avg_daily_time_last_7_days: number | null;
  /** The percentage of the planned time that recent sessions lasted. */
  commitment_score: number | null;
}

export interface PracticeProgress {
  today: string;
  progress: { date: string; minutes: number; seconds: number }[];
  /** `sheets` is the time in the sheet player and in singing along. */
  widget: Record<PracticeCategory | 'sheets', PracticeWidget>;
}
