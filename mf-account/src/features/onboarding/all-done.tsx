import type { SurveyAnswers, SurveyStep } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { platform, requestReview } from '@stavelight/shared/runtime';
import { Alert, Button } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Fact, Facts } from '../../common/facts';
import { Heading, Illustration } from './heading';
import styles from './onboarding.module.css';
import { chosenOptions } from './stage';

const REVIEW_DELAY_MS = 1000;
const SUMMARISED = ['instrument', 'vocal_range'];

interface Props {
  steps: SurveyStep[];
  answers: SurveyAnswers;
  onContinue: () => Promise<void>;
}

/** After the last question. The native apps ask for a rating here. */
export function AllDone({ steps, answers, onContinue }: Props): ReactElement {
  const { t } = useTranslation('account');
  const [saving, setSaving] = useState<'busy' | { failure: string }>();
  const kind = platform.isNative ? 'rating' : 'done';

  useEffect(() => {
    const timer = setTimeout(() => requestReview('onboarding'), REVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  function proceed(): void {
    setSaving('busy');
    onContinue().catch((error: unknown) => setSaving({ failure: failureText(t, error) }));
  }

  const heard = steps.flatMap((step) => (step.abc ? chosenOptions(step, answers) : []));
  const facts = steps
    .filter(({ id }) => SUMMARISED.includes(id))
    .map((step): Fact => [t(`survey.done.${step.id}`), chosenOptions(step, answers)[0]?.label]);
  if (heard.length > 0) {
    const right = heard.filter((option) => option.is_correct).length;
    facts.push([t('survey.done.ear'), t('survey.done.score', { right, count: heard.length })]);
  }

  return (
    <>
      <Illustration src="/illustrations/sing.svg" />
      <Heading title={t(`survey.${kind}.title`)} text={t(`survey.${kind}.text`)} />
      <Facts facts={facts} />
      <div className={styles.actions}>
        {typeof saving === 'object' && (
          <Alert tone="error" title={t('survey.not-saved')}>
            {saving.failure}
          </Alert>
        )}
        <Button variant="primary" size="lg" wide busy={saving === 'busy'} onClick={proceed}>
          {t('common:actions.continue')}
        </Button>
      </div>
    </>
  );
}
