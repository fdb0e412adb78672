import {
  type EarCategory,
  type EarTestResponse,
  endpoints,
  type Level,
  type PracticeProgress,
  type Streak,
  type TestProgress,
  type VocalCategory,
  type VocalTestResponse,
} from '../contract';
import type { Caller } from './transport';

export interface TrainingCalls {
  getEarTest(query: {
    category: EarCategory;
    level: Level;
    sheet_id?: string;
    line?: string;
  }): Promise<EarTestResponse>;
  getVocalTest(query: {
    category: VocalCategory;
    level: Level;
    low?: number;
    high?: number;
  }): Promise<VocalTestResponse>;
  getEarProgress: () => Promise<TestProgress<EarCategory>>;
  getVocalProgress: () => Promise<TestProgress<VocalCategory>>;
  getPracticeProgress: () => Promise<PracticeProgress>;
  getStreak(): Promise<Streak>;
}

const localTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Results are not sent from here, but through the outbox. */
export function trainingCalls(call: Caller): TrainingCalls {
  const here = (): string => toQuery({ time_zone: localTimeZone() });
  return {
    getEarTest: (query) => call({ endpoint: endpoints.earTest, query: toQuery(query) }),
    getVocalTest: (query) => call({ endpoint: endpoints.vocalTest, query: toQuery(query) }),
    getEarProgress: () => call({ endpoint: endpoints.earProgress, query: here() }),
    getVocalProgress: () => call({ endpoint: endpoints.vocalProgress, query: here() }),
    getPracticeProgress: () => call({ endpoint: endpoints.practiceProgress, query: here() }),
    getStreak: () => call({ endpoint: endpoints.streak, json: { time_zone: localTimeZone() } }),
  };
}

function toQuery(fields: Record<string, string | number | undefined>): string {
  return Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join('&');
}
