import {
  type EarTopic,
  EXCELLENT_SCORE,
  LEVELS,
  type Level,
  PASS_SCORE,
  type RecordedAnswer,
  type ReviewItem,
  type WeakSpot,
} from '@stavelight/shared/contract';
import { DAY_MS, HOUR_MS } from '../../platform/clock';

export interface AnsweredTest {
  completedAt: Date;
  answers: (RecordedAnswer & { category: EarTopic })[];
}

/** A miss is due at once. Each test that gets it right when it is due moves it to the next wait, and then out. */
const WAIT_DAYS = [0, 1, 3, 7, 21];
/** So that someone who trains every evening meets "tomorrow's" item, even if they start a little earlier. */
const EARLY_MS = 6 * HOUR_MS;

interface Card {
  category: EarTopic;
  item: string;
  asked: number;
  missed: number;
  wrongAnswers: Map<string, number>;
  /** Index into `WAIT_DAYS`; past its end the item is learnt. */
  stage: number;
  dueMs: number;
}

/** What the learner has missed and not yet learnt, the shakiest first. `tests` are in order of time. */
export function findWeakSpots(tests: AnsweredTest[]): WeakSpot[] {
  const cards = new Map<string, Card>();
  for (const { completedAt, answers } of tests) {
    const missedHere = new Map<Card, boolean>();
    for (const { category, item, answer, is_correct } of answers) {
      const key = `${category} ${item}`;
      const card = cards.get(key) ?? {
        category,
        item,
        asked: 0,
        missed: 0,
        wrongAnswers: new Map(),
        stage: WAIT_DAYS.length,
        dueMs: Infinity,
      };
      cards.set(key, card);
      missedHere.set(card, missedHere.get(card) || !is_correct);
      card.asked++;
      if (is_correct) continue;
      card.missed++;
      if (answer) card.wrongAnswers.set(answer, (card.wrongAnswers.get(answer) ?? 0) + 1);
    }
    for (const [card, wasMissed] of missedHere) schedule(card, wasMissed, completedAt.getTime());
  }

  return [...cards.values()]
    .filter(({ stage }) => stage < WAIT_DAYS.length)
    .sort((a, b) => a.stage - b.stage || b.missed - a.missed || a.asked - b.asked)
    .map(({ category, item, asked, missed, wrongAnswers, dueMs }) => ({
      category,
      item,
      asked,
      missed,
      mistaken_for: [...wrongAnswers]
        .map(([other, count]) => ({ item: other, count }))
        .sort((a, b) => b.count - a.count),
      due_at: new Date(dueMs).toISOString(),
    }));
}

function schedule(card: Card, wasMissed: boolean, atMs: number): void {
  if (!wasMissed && atMs < card.dueMs) return;
  card.stage = wasMissed ? 0 : card.stage + 1;
  card.dueMs = atMs + Math.max(0, (WAIT_DAYS[card.stage] ?? Infinity) * DAY_MS - EARLY_MS);
}

export function dueForReview(spots: WeakSpot[], now: Date): ReviewItem[] {
  return spots
    .filter(({ due_at }) => new Date(due_at) <= now)
    .map(({ category, item, mistaken_for }) => ({
      category,
      item,
      mistaken_for: mistaken_for.map((wrong) => wrong.item),
    }));
}

/** One level up after two excellent scores in a row at a level, one down after two failures. Latest first. */
export function suggestLevel([last, before]: { level: Level; score: number }[], startingLevel: Level): Level {
  if (!last) return startingLevel;
  if (before?.level !== last.level) return last.level;
  const move =
    Number(Math.min(last.score, before.score) >= EXCELLENT_SCORE) -
    Number(Math.max(last.score, before.score) < PASS_SCORE);
  return LEVELS[LEVELS.indexOf(last.level) + move] ?? last.level;
}
