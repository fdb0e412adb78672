import { Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FreeTrace } from './free-trace';
import { useVoice } from './use-voice';
import { VoiceDialog } from './voice-dialog';
import { RANGE_LIMITS } from './voice-types';

/** Shows that the microphone hears the singer. It listens only while it is open. */
export function MicrophoneCheck({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('training');
  const voice = useVoice();
  const [wasHeard, setWasHeard] = useState(false);
  const { start } = voice.microphone;
  useEffect(start, [start]);

  return (
    <>
      <Dialog
        title={t('voice.check.title')}
        description={<span role="status">{t(wasHeard ? 'voice.check.heard' : 'voice.check.text')}</span>}
        onClose={onClose}
        actions={
          <Button variant="primary" onClick={onClose}>
            {t('voice.check.done')}
          </Button>
        }
      >
        <FreeTrace
          voice={voice}
          view={RANGE_LIMITS}
          onCentre={(_, centre) => centre !== undefined && setWasHeard(true)}
        />
      </Dialog>
      <VoiceDialog voice={voice} />
    </>
  );
}
