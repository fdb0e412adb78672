import { clockText } from '@stavelight/shared/i18n';
import { Button, IconButton } from '@stavelight/shared/ui';
import { CircleStop, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './practice.module.css';

export interface TimerControlsProps {
  leftMs: number;
  isPaused: boolean;
  onToggle: () => void;
  onStop: () => void;
}

export function TimerControls({ leftMs, isPaused, onToggle, onStop }: TimerControlsProps): ReactElement {
  const { t } = useTranslation('training');
  const time = timerText(leftMs);
  return (
    <>
      <Button
        size="sm"
        variant={isPaused ? 'primary' : 'secondary'}
        className={styles.timer}
        icon={isPaused ? Play : Pause}
        aria-label={t(isPaused ? 'practice.timer.resume' : 'practice.timer.pause', { time })}
        onClick={onToggle}
      >
        {time}
      </Button>
      <IconButton icon={CircleStop} label={t('practice.timer.stop')} onClick={onStop} />
    </>
  );
}

export function timerText(ms: number): string {
  return clockText(Math.ceil(ms / 1000));
}
