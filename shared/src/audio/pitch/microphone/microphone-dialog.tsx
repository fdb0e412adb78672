import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import messages from '../../../i18n/locales/en/microphone.json';
import { Button, Dialog, useOwnText } from '../../../ui';
import type { Microphone } from './use-microphone';

export interface MicrophoneDialogProps {
  microphone: Microphone;
  /** Opens the system's settings. Only the native apps can. */
  onOpenSettings?: () => void;
}

/** Says why the browser is about to ask for the microphone, or why there is none and what to do. */
export function MicrophoneDialog({ microphone, onOpenSettings }: MicrophoneDialogProps): ReactElement | null {
  const { t } = useTranslation('common');
  const text = useOwnText('microphone', messages);
  const { status, problem, start, stop } = microphone;
  if (status !== 'explaining' && !problem) return null;

  const needsSettings = onOpenSettings && (problem === 'denied' || problem === 'blocked');
  const topic = needsSettings ? 'app-denied' : (problem ?? 'ask');
  const canRetry = problem !== 'insecure' && problem !== 'unsupported';

  return (
    <Dialog
      title={text(`${topic}.title`)}
      description={text(`${topic}.text`)}
      onClose={stop}
      actions={
        <>
          {needsSettings ? (
            <Button onClick={onOpenSettings}>{text('settings')}</Button>
          ) : (
            <Button onClick={stop}>{text(canRetry ? 'not-now' : 'ok')}</Button>
          )}
          {canRetry && (
            <Button variant="primary" data-autofocus onClick={start}>
              {problem ? t('actions.retry') : text('continue')}
            </Button>
          )}
        </>
      }
    />
  );
}
