import { type Level, paths, type TestArea, type TrainingArea } from '@stavelight/shared/contract';

export const PROGRESS_PATHS: Record<TrainingArea, string> = {
  ear: paths.earProgress,
  vocal: paths.vocalProgress,
  practice: paths.practiceProgress,
};

export interface TestChoice {
  category: string;
  level: Level;
  /** For an ear test on the intervals of a sheet. */
  sheet_id?: string;
  line?: string;
}

export function testPath(area: TestArea, choice: TestChoice): string {
  const query = new URLSearchParams(Object.entries(choice).filter(([, value]) => value));
  return `${area === 'ear' ? paths.earTraining : paths.vocalTraining}?${query}`;
}
