import { output } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { StepsSound } from './use-steps-sound';

export function PlayButton({ sound, disabled }: { sound: StepsSound; disabled?: boolean }): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <Button
      variant="primary"
      icon={sound.isPlaying ? Square : Play}
      disabled={disabled || !output.isSupported()}
      onClick={sound.isPlaying ? sound.stop : sound.play}
    >
      {t(sound.isPlaying ? 'stop' : 'play')}
    </Button>
  );
}
