import { FEEDBACK_QUALITIES, type FeedbackQuality, LIMITS } from '@stavelight/shared/contract';
import { Switch, TextArea } from '@stavelight/shared/ui';
import { Angry, Frown, Laugh, type LucideIcon, Smile } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './feedback.module.css';
import type { FeedbackForm } from './use-feedback';

const FACES: Record<FeedbackQuality, LucideIcon> = { great: Laugh, good: Smile, bad: Frown, terrible: Angry };

/** Four faces; choosing one opens the rest. */
export function FeedbackFields({ form, question }: { form: FeedbackForm; question: string }): ReactElement {
  const { t } = useTranslation('scanner');
  const { quality, text, discard, mayDiscard, change } = form;
  const name = useId();
  return (
    <>
      <fieldset className={styles.ratings}>
        <legend>{question}</legend>
        {FEEDBACK_QUALITIES.map((rating) => {
          const Face = FACES[rating];
          return (
            <label key={rating} className={styles.rating}>
              <input
                type="radio"
                name={name}
                checked={rating === quality}
                onChange={() => change({ quality: rating })}
              />
              <Face aria-hidden size={28} strokeWidth={1.75} />
              {t(`feedback.ratings.${rating}`)}
            </label>
          );
        })}
      </fieldset>
      {quality && (
        <TextArea
          label={t(quality === 'great' || quality === 'good' ? 'feedback.remarks' : 'feedback.details')}
          hint={t('feedback.details-hint')}
          maxLength={LIMITS.maxFeedbackLength}
          value={text}
          onChange={(event) => change({ text: event.currentTarget.value })}
        />
      )}
      {mayDiscard && (
        <Switch
          label={t('feedback.discard')}
          hint={t('feedback.discard-hint')}
          checked={discard}
          onChange={(checked) => change({ discard: checked })}
        />
      )}
    </>
  );
}
