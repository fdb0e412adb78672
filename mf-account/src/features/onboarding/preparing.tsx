import type { SurveyOption } from '@stavelight/shared/contract';
import { Button, classNames, Progress } from '@stavelight/shared/ui';
import { CircleCheck, CircleDashed } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading } from './heading';
import styles from './onboarding.module.css';

const GOAL_MS = 1250;
const LAST_PAUSE_MS = 650;

/** Reads the chosen goals back one by one. Nothing is being worked out, so it can be skipped. */
export function Preparing({ goals, onDone }: { goals: SurveyOption[]; onDone: () => void }): ReactElement {
  const { t } = useTranslation('account');
  const [shown, setShown] = useState(0);
  const isComplete = shown >= goals.length;
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    const timer = isComplete
      ? setTimeout(() => finish(), LAST_PAUSE_MS)
      : setTimeout(() => setShown(shown + 1), GOAL_MS);
    return () => clearTimeout(timer);
  }, [shown, isComplete]);

  return (
    <div className={classNames(styles.page, styles.centred)}>
      <Heading title={t('survey.preparing.title')} />
      <Progress label={t('survey.preparing.title')} percent={(100 * (shown + 1)) / (goals.length + 1)} />
      <ul className={styles.goals}>
        {goals.map(({ value, label }, index) => (
          <li key={value} data-done={index < shown || undefined}>
            {index < shown ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
            {label}
          </li>
        ))}
      </ul>
      <Button variant="ghost" wide onClick={onDone}>
        {t('survey.skip')}
      </Button>
    </div>
  );
}
