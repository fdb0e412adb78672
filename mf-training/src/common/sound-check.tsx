import { melody } from '@stavelight/shared/contract';
import { parsePitch, spellDegrees } from '@stavelight/shared/theory';
import { Button, Dialog } from '@stavelight/shared/ui';
import { Volume2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SoundFailure } from './sound-failure';
import { useSound } from './use-sound';

const ARPEGGIO = melody(spellDegrees(parsePitch('C4'), '1 3 5 8'), 0.25, 1);

/** Confirming and dismissing both call `onDone`. */
export function SoundCheck({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('training');
  const { play, hasFailed } = useSound();
  return (
    <Dialog
      title={t('sound.check.title')}
      description={t('sound.check.text')}
      onClose={onDone}
      actions={
        <>
          <Button icon={Volume2} onClick={() => void play(ARPEGGIO)}>
            {t('sound.check.play')}
          </Button>
          <Button data-autofocus variant="primary" onClick={onDone}>
            {t('sound.check.done')}
          </Button>
        </>
      }
    >
      {hasFailed && <SoundFailure />}
    </Dialog>
  );
}
