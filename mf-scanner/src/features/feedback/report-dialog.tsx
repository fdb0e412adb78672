import { FEEDBACK_QUALITIES, type FeedbackQuality, LIMITS, type SheetSummary } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog, Switch, TextArea } from '@stavelight/shared/ui';
import { Angry, Frown, Laugh, type LucideIcon, Smile } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './report-dialog.module.css';

const FACES: Record<FeedbackQuality, LucideIcon> = { great: Laugh, good: Smile, bad: Frown, terrible: Angry };

interface Props {
  /** The user's own sheet. */
  sheet: SheetSummary;
  onSent: () => void;
  onClose: () => void;
}

/** A rating, then details, then thanks. A second report replaces the first. */
export function ReportDialog({ sheet, onSent, onClose }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const [quality, setQuality] = useState<FeedbackQuality>();
  const [feedback, setFeedback] = useState('');
  const [discard, setDiscard] = useState(false);
  const [status, setStatus] = useState<'writing' | 'sending' | 'sent'>('writing');
  const [failure, setFailure] = useState<string>();
  const mayDiscard = quality === 'terrible' && sheet.state === 'Completed';

  async function send(): Promise<void> {
    setStatus('sending');
    setFailure(undefined);
    try {
      await api.updateSheet(sheet.id, { quality, feedback, discard: mayDiscard && discard });
      setStatus('sent');
      onSent();
    } catch (error) {
      setStatus('writing');
      setFailure(failureText(t, error));
    }
  }

  if (status === 'sent') {
    return (
      <Dialog
        title={t('feedback.thanks')}
        description={t('feedback.thanks-text')}
        onClose={onClose}
        actions={
          <Button variant="primary" data-autofocus onClick={onClose}>
            {t('common:actions.got-it')}
          </Button>
        }
      />
    );
  }

  return (
    <Dialog
      title={t('feedback.title')}
      onClose={onClose}
      actions={
        quality && (
          <Button variant="primary" busy={status === 'sending'} onClick={() => void send()}>
            {t('feedback.send')}
          </Button>
        )
      }
    >
      <fieldset className={styles.ratings}>
        <legend>{t('feedback.question', { title: sheet.title })}</legend>
        {FEEDBACK_QUALITIES.map((rating) => {
          const Face = FACES[rating];
          return (
            <label key={rating} className={styles.rating}>
              <input type="radio" name="quality" checked={rating === quality} onChange={() => setQuality(rating)} />
              <Face aria-hidden size={28} strokeWidth={1.75} />
              {t(`feedback.ratings.${rating}`)}
            </label>
          );
        })}
      </fieldset>
      {quality && (
        <TextArea
          label={t('feedback.details')}
          hint={t('feedback.details-hint')}
          maxLength={LIMITS.maxFeedbackLength}
          value={feedback}
          onChange={(event) => setFeedback(event.currentTarget.value)}
        />
      )}
      {mayDiscard && (
        <Switch
          label={t('feedback.discard')}
          hint={t('feedback.discard-hint')}
          checked={discard}
          onChange={setDiscard}
        />
      )}
      {failure && <Alert tone="error">{failure}</Alert>}
    </Dialog>
  );
}
