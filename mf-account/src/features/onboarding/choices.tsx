import type { SurveyOption, SurveyStep } from '@stavelight/shared/contract';
import { classNames, VisuallyHidden } from '@stavelight/shared/ui';
import { Check, Ear, Flame, type LucideIcon, MicVocal, Music, Piano, Users, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './choices.module.css';

export interface AnswerProps {
  step: SurveyStep;
  chosen: SurveyOption[];
  onChange: (chosen: SurveyOption[]) => void;
}

const BADGES: Partial<Record<string, LucideIcon>> = {
  notes: Music,
  microphone: MicVocal,
  ear: Ear,
  piano: Piano,
  flame: Flame,
  group: Users,
};

const MAX_IN_ONE_COLUMN = 8;

export function Choices({ step, chosen, onChange }: AnswerProps): ReactElement {
  const { options, type } = step;
  const toggle = (option: SurveyOption): void =>
    onChange(type === 'single' ? [option] : options.filter((other) => chosen.includes(other) !== (other === option)));
  return (
    <fieldset
      aria-label={step.text}
      className={classNames(styles.choices, options.length > MAX_IN_ONE_COLUMN && styles.two)}
    >
      {options.map((option) => (
        <label key={option.value} className={styles.choice}>
          <Wording option={option} />
          <input
            type={type === 'single' ? 'radio' : 'checkbox'}
            name={step.id}
            checked={chosen.includes(option)}
            onChange={() => toggle(option)}
          />
        </label>
      ))}
    </fieldset>
  );
}

/** Buttons, because an arrow key would tick a radio button, and only the first answer counts. */
export function QuizChoices({ step, chosen, onChange }: AnswerProps): ReactElement {
  const { t } = useTranslation('account');
  const isAnswered = chosen.length > 0;
  return (
    <fieldset aria-label={step.text} className={styles.choices}>
      {step.options.map((option) => {
        const verdict = isAnswered && (option.is_correct ? 'right' : chosen.includes(option) && 'wrong');
        return (
          <button
            key={option.value}
            type="button"
            className={classNames(styles.choice, verdict && styles[verdict])}
            aria-disabled={isAnswered}
            onClick={() => isAnswered || onChange([option])}
          >
            <Wording option={option} />
            {verdict && <VisuallyHidden>{t(`survey.ear.${verdict}-option`)}</VisuallyHidden>}
            {verdict && (verdict === 'right' ? <Check aria-hidden /> : <X aria-hidden />)}
          </button>
        );
      })}
    </fieldset>
  );
}

function Wording({ option: { badge, label, description, tag } }: { option: SurveyOption }): ReactElement {
  const Icon = BADGES[badge ?? ''];
  return (
    <>
      {Icon && <Icon aria-hidden size={22} className={styles.icon} />}
      <span className={styles.label}>
        {label} {description && <small>{description}</small>}
      </span>
      {tag && <span className={styles.tag}>{tag}</span>}
    </>
  );
}
