import type { SurveyAnswers, SurveyOption, SurveyStep } from '@stavelight/shared/contract';
import { Button, FieldError, Loading } from '@stavelight/shared/ui';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choices } from './choices';
import { Heading, Illustration } from './heading';
import styles from './onboarding.module.css';
import { chosenOptions, isAnswered } from './stage';

// It brings the notation library, which the first questions should not wait for.
const EarQuestion = lazy(() => import('./ear-question'));

interface Props {
  step: SurveyStep;
  answers: SurveyAnswers;
  onAnswer: (changes: SurveyAnswers) => void;
  onNext: () => void;
}

export function Question({ step, answers, onAnswer, onNext }: Props): ReactElement {
  const { t } = useTranslation('account');
  const [hasTried, setHasTried] = useState(false);
  const hasAnswer = isAnswered(step, answers);
  const canSkip = !hasAnswer && !step.required;

  function onChange(options: SurveyOption[]): void {
    const values = options.map(({ value }) => value);
    onAnswer({ [step.id]: step.type === 'multiple' ? values : (values[0] ?? '') });
  }
  const answering = { step, chosen: chosenOptions(step, answers), onChange };

  return (
    <>
      {step.image && <Illustration src={step.image} alt={step.image_description} />}
      <Heading title={step.text} text={step.description} />
      {step.abc ? (
        <Suspense fallback={<Loading />}>
          <EarQuestion {...answering} abc={step.abc} />
        </Suspense>
      ) : (
        step.options.length > 0 && <Choices {...answering} />
      )}
      <div className={styles.actions}>
        {hasTried && !hasAnswer && <FieldError>{t(`survey.required-${step.type}`)}</FieldError>}
        <Button
          variant={canSkip ? 'ghost' : 'primary'}
          size="lg"
          wide
          onClick={() => (hasAnswer || canSkip ? onNext() : setHasTried(true))}
        >
          {t(canSkip ? 'survey.ear.skip' : 'common:actions.continue')}
        </Button>
      </div>
    </>
  );
}
