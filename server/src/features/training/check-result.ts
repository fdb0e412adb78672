import {
  ApiError,
  EAR_QUESTION_COUNT,
  type EarResult,
  type EarTopic,
  earItems,
  itemsUpTo,
  percentScore,
  type RecordedAnswer,
  type TestArea,
  VOCAL_ITEMS,
  VOCAL_QUESTION_COUNTS,
  type VocalCategory,
  type VocalResult,
} from '@stavelight/shared/contract';

export type TestResult = EarResult | VocalResult;

/** Nobody recognises a sound, or holds a note, faster than this. */
const LEAST_SECONDS_PER_RIGHT_ANSWER: Record<TestArea, number> = { ear: 0.1, vocal: 1 };

export const impossible = (reason: string): ApiError => new ApiError('impossible_result', reason);

export function questionCount(area: TestArea, category: string): number {
  return area === 'ear' ? EAR_QUESTION_COUNT : VOCAL_QUESTION_COUNTS[category as VocalCategory];
}

export function rightAnswers(area: TestArea, { category, score }: TestResult): number {
  return Math.round((score / 100) * questionCount(area, category));
}

/** Refuses what no test could have produced. Returns the answers, each with its category. */
export function checkTest(area: TestArea, result: TestResult): RecordedAnswer[] | undefined {
  const { category, score, answers, time_in_seconds: seconds } = result;
  const right = rightAnswers(area, result);
  if (seconds < right * LEAST_SECONDS_PER_RIGHT_ANSWER[area]) {
    throw impossible(`A score of ${score} cannot be reached in ${seconds} seconds.`);
  }
  if (!answers) return undefined;

  const count = questionCount(area, category);
  if (answers.length !== count) throw impossible(`This test has ${count} answers, not ${answers.length}.`);
  const earned = percentScore(answers.filter(({ is_correct }) => is_correct).length, count);
  if (earned !== score) throw impossible(`The answers add up to a score of ${earned}, not ${score}.`);
  return answers.map((answer, index) => {
    const topic = category === 'mixed' ? answer.category : category;
    if (!topic) throw impossible(`Answer ${index + 1} of a mixed test must name its category.`);
    const stranger = [answer.item, answer.answer ?? answer.item].find(
      (item) => !itemsOf(area, topic, result).includes(item),
    );
    if (stranger !== undefined)
      throw impossible(`Answer ${index + 1}: "${stranger}" is not among the ${topic} of this level.`);
    if (answer.answer !== undefined && (answer.answer === answer.item) !== answer.is_correct) {
      throw impossible(
        `Answer ${index + 1} is marked ${answer.is_correct ? 'right, but is wrong' : 'wrong, but is right'}.`,
      );
    }
    return { ...answer, category: topic };
  });
}

function itemsOf(area: TestArea, topic: EarTopic, result: TestResult): string[] {
  if (area === 'vocal') return itemsUpTo(VOCAL_ITEMS[topic as VocalCategory], result.level);
  return earItems(topic, isFromSheet(result) ? 'expert' : result.level);
}

export function isFromSheet(result: TestResult): boolean {
  return 'is_from_sheet' in result && result.is_from_sheet === true && result.category === 'intervals';
}
