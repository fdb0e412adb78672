import { Volume2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import messages from '../i18n/locales/en/controls.json';
import { Button } from './button';
import { Dialog } from './dialog';
import { useOwnText } from './use-own-text';

export interface SoundCheckDialogProps {
  onPlay: () => void;
  onHeard: () => void;
  onClose: () => void;
  /** Why there was no sound. */
  children?: ReactNode;
}

export function SoundCheckDialog({ onPlay, onHeard, onClose, children }: SoundCheckDialogProps): ReactElement {
  const t = useOwnText('controls', messages);
  return (
    <Dialog
      title={t('sound-check.title')}
      description={t('sound-check.text')}
      onClose={onClose}
      actions={
        <>
          <Button icon={Volume2} onClick={onPlay}>
            {t('sound-check.play')}
          </Button>
          <Button data-autofocus variant="primary" onClick={onHeard}>
            {t('sound-check.heard')}
          </Button>
        </>
      }
    >
      {children}
    </Dialog>
  );
}
