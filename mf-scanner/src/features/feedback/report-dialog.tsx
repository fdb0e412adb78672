import { failureText } from '@stavelight/shared/i18n';
import { openOverlay, useSession } from '@stavelight/shared/runtime';
import { Alert, Button, ConfirmDialog, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FeedbackFields } from './feedback-fields';
import { type RatedSheet, useFeedback } from './use-feedback';

export interface ReportDialogProps {
  sheet: RatedSheet;
  onSent?: () => void;
  onClose: () => void;
}

/** A rating, then details, then thanks. It opens on the rating even if the sheet has been rated before. */
export function ReportDialog({ sheet, onSent, onClose }: ReportDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const isGuest = useSession(({ user }) => !user);
  const form = useFeedback(sheet);
  const [sent, setSent] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function send(): Promise<void> {
    setFailure(undefined);
    try {
      await form.send();
      setSent(true);
      onSent?.();
    } catch (error) {
      setFailure(failureText(t, error));
    }
  }

  if (isGuest) {
    return (
      <ConfirmDialog
        title={t('feedback.title')}
        description={t('feedback.sign-in')}
        confirmLabel={t('common:bars.sign-in')}
        onClose={onClose}
        onConfirm={() => {
          onClose();
          openOverlay('account/sign-in', { context: 'login' });
        }}
      />
    );
  }

  if (sent) {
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
        form.quality && (
          <Button variant="primary" busy={form.sending} onClick={() => void send()}>
            {t('feedback.send')}
          </Button>
        )
      }
    >
      <FeedbackFields form={form} question={t('feedback.question', { title: sheet.title })} />
      {failure && <Alert tone="error">{failure}</Alert>}
    </Dialog>
  );
}
