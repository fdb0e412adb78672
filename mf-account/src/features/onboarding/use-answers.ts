import type { SurveyAnswers } from '@stavelight/shared/contract';
import { storedValue } from '@stavelight/shared/runtime';
import { useState } from 'react';

const draft = storedValue<SurveyAnswers>({ name: 'survey-draft', version: 1, parse: (data) => data as SurveyAnswers });

/** The answers so far. They outlive a reload until `discardAnswers`. */
export function useAnswers(): [SurveyAnswers, (changes: SurveyAnswers) => void] {
  const [answers, setAnswers] = useState(() => draft.read() ?? {});
  function change(changes: SurveyAnswers): void {
    draft.write({ ...answers, ...changes });
    setAnswers({ ...answers, ...changes });
  }
  return [answers, change];
}

export function discardAnswers(): void {
  draft.write(undefined);
}
