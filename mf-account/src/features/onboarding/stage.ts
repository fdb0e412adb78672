import type { SurveyAnswers, SurveyStep } from '@stavelight/shared/contract';

/** A question's index, or one of the screens around the questions. */
export type Stage = 'welcome' | 'motivation' | number | 'done' | 'preparing';

/** The stage is kept in the address, so that the back button and a reload both work. */
export function readStage(query: URLSearchParams, steps: SurveyStep[], answers: SurveyAnswers): Stage {
  const asked = query.get('step');
  if (asked === null && query.get('motivation') === '1') return 'motivation';
  if (asked === null && query.get('skip_welcome') !== '1') return 'welcome';

  const isEnd = asked === 'done' || asked === 'preparing';
  const index = isEnd
    ? steps.length
    : Math.max(
        0,
        steps.findIndex(({ id }) => id === asked),
      );
  const firstOpen = steps.findIndex((step) => step.required && !isAnswered(step, answers));
  if (firstOpen >= 0 && firstOpen < index) return firstOpen;
  return isEnd ? asked : index;
}

export function withStage(query: URLSearchParams, stage: Stage, steps: SurveyStep[]): URLSearchParams {
  const changed = new URLSearchParams(query);
  for (const name of ['step', 'motivation', 'skip_welcome']) changed.delete(name);
  if (typeof stage === 'number') changed.set('step', steps[stage]?.id ?? 'done');
  else if (stage !== 'welcome') changed.set('step', stage);
  return changed;
}

export function isAnswered({ id, options }: SurveyStep, answers: SurveyAnswers): boolean {
  return options.length === 0 || (answers[id] ?? '').length > 0;
}

/** Where the questions about the person end and those for the ear begin. */
export function secondPhaseStart(steps: SurveyStep[]): number {
  const index = steps.findIndex(({ image }) => image);
  return index < 0 ? steps.length : index;
}

export function chosenOptions(step: SurveyStep | undefined, answers: SurveyAnswers): SurveyStep['options'] {
  return step?.options.filter(({ value }) => [answers[step.id]].flat().includes(value)) ?? [];
}
