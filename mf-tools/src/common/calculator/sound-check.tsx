import { output } from '@stavelight/shared/runtime';
import { parsePitch } from '@stavelight/shared/theory';
import { Button, Dialog } from '@stavelight/shared/ui';
import { Volume2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isBoolean } from '../checks';
import { remembered } from '../remembered';
import { useStepsSound } from './use-steps-sound';

const TEST_SOUND = ['C4', 'E4', 'G4'].map((name) => [parsePitch(name)]);

const useSoundCheck = remembered('tools-sound-check', { hasHeard: false }, { hasHeard: isBoolean });

/** Opens with each calculator, until the user has once said that they hear the sound. */
export function SoundCheck(): ReactElement | null {
  const { hasHeard } = useSoundCheck();
  const [isClosed, setClosed] = useState(false);
  return hasHeard || isClosed || !output.isSupported() ? null : <SoundCheckDialog onClose={() => setClosed(true)} />;
}

function SoundCheckDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('tools');
  const { play } = useStepsSound(TEST_SOUND);
  return (
    <Dialog
      title={t('sound-check.title')}
      description={t('sound-check.text')}
      onClose={onClose}
      actions={
        <>
          <Button icon={Volume2} data-autofocus onClick={play}>
            {t('sound-check.play')}
          </Button>
          <Button variant="primary" onClick={() => useSoundCheck.setState({ hasHeard: true })}>
            {t('sound-check.heard')}
          </Button>
        </>
      }
    />
  );
}
