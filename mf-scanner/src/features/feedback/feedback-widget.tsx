import { paths, type Sheet } from '@stavelight/shared/contract';
import { flashGeneralFailure, useSession } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import styles from './feedback.module.css';
import { FeedbackFields } from './feedback-fields';
import { useFeedback } from './use-feedback';

/** Under a scanned score: faces, then words, then thanks. Only someone who is signed in can rate. */
export function FeedbackWidget({ sheet }: { sheet: Sheet }): ReactElement | null {
  const { t } = useTranslation('scanner');
  const navigate = useNavigate();
  const isGuest = useSession(({ user }) => !user);
  const form = useFeedback(sheet);
  const [given, setGiven] = useState<'before' | 'now' | undefined>(sheet.has_feedback ? 'before' : undefined);

  // The button that had the focus is gone.
  const thanks = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (given === 'now') thanks.current?.focus({ preventScroll: true });
  }, [given]);

  async function send(): Promise<void> {
    try {
      await form.send();
      if (form.mayDiscard && form.discard) void navigate(paths.scanner);
      else setGiven('now');
    } catch {
      form.change({ quality: undefined });
      flashGeneralFailure();
    }
  }

  if (isGuest || sheet.origin === 'import') return null;
  if (given) {
    return (
      <p ref={thanks} tabIndex={-1} className={styles.line}>
        {t('feedback.given')}
        <Button variant="ghost" size="sm" onClick={() => setGiven(undefined)}>
          {t('feedback.again')}
        </Button>
      </p>
    );
  }
  return (
    <section aria-label={t('feedback.label')} className={styles.widget}>
      <FeedbackFields form={form} question={t('feedback.short-question')} />
      {form.quality && (
        <Button variant="primary" busy={form.sending} onClick={() => void send()}>
          {t('feedback.send')}
        </Button>
      )}
    </section>
  );
}
