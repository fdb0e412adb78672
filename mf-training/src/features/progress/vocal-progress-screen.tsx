import { VOCAL_CATEGORIES } from '@stavelight/shared/contract';
import { Button } from '@stavelight/shared/ui';
import { Mic } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MicrophoneCheck } from '../../common/singing/microphone-check';
import { RangeButton } from '../../common/singing/range-button';
import { RangeDialog } from '../../common/singing/range-dialog';
import { training } from '../../common/training-api';
import { ProgressPage } from './progress-page';
import { SingAlongLink } from './sing-along-link';
import { TestFigures } from './test-figures';
import { TestPicker } from './test-picker';
import { useProgress } from './use-progress';

export function VocalProgressScreen(): ReactElement {
  const { t } = useTranslation('training');
  const load = useProgress(training.getVocalProgress);
  const [dialog, setDialog] = useState<'picker' | 'microphone' | 'range'>();
  const close = (): void => setDialog(undefined);

  return (
    <ProgressPage
      area="vocal"
      load={load}
      figures={(progress) => <TestFigures area="vocal" categories={VOCAL_CATEGORIES} progress={progress} />}
      onStart={() => setDialog('picker')}
      actions={
        <>
          <Button icon={Mic} onClick={() => setDialog('microphone')}>
            {t('progress.vocal.microphone')}
          </Button>
          <RangeButton size="md" onClick={() => setDialog('range')} />
          <SingAlongLink />
        </>
      }
    >
      {dialog === 'picker' && (
        <TestPicker
          area="vocal"
          widgets={load.status === 'data' ? load.data.progress.widget : undefined}
          onClose={close}
        />
      )}
      {dialog === 'microphone' && <MicrophoneCheck onClose={close} />}
      {dialog === 'range' && <RangeDialog onClose={close} />}
    </ProgressPage>
  );
}
