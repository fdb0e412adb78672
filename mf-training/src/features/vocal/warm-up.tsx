import type { Level } from '@stavelight/shared/contract';
import { microphonePermission } from '@stavelight/shared/microphone';
import { Button } from '@stavelight/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { FreeTrace } from '../../common/singing/free-trace';
import { RangeButton } from '../../common/singing/range-button';
import type { Voice } from '../../common/singing/use-voice';
import { useVoiceRange } from '../../common/singing/use-voice-range';
import { TrainingFrame, type TrainingFrameProps } from '../../common/training-frame';
import styles from './vocal.module.css';

export interface WarmUpProps {
  frame: Pick<TrainingFrameProps, 'title' | 'exit'>;
  voice: Voice;
  level: Level;
  onRange: () => void;
  onStart: () => void;
}

const MARGIN_SEMITONES = 4;

/** Before the questions: the microphone, the range, and a chance to see one's voice. */
export function WarmUp({ frame, voice, level, onRange, onStart }: WarmUpProps): ReactElement {
  const { t } = useTranslation('training');
  const { range, isChosen } = useVoiceRange();
  const { status, start } = voice.microphone;
  // Where the browser would ask, or has been told no, that waits for a tap.
  useEffect(() => {
    let isCurrent = true;
    void microphonePermission().then((permission) => isCurrent && permission === 'granted' && start());
    return () => {
      isCurrent = false;
    };
  }, [start]);

  const [label, onClick] =
    status !== 'on'
      ? ['voice.turn-on', start]
      : isChosen
        ? ['vocal.warm-up.start', onStart]
        : ['vocal.warm-up.set-range', onRange];
  return (
    <TrainingFrame
      {...frame}
      footer={
        <Button variant="primary" size="lg" busy={status === 'starting'} onClick={onClick}>
          {t(label)}
        </Button>
      }
    >
      <div className={styles.task}>
        <h2>{t('vocal.warm-up.title')}</h2>
        <p>{t('vocal.warm-up.text')}</p>
      </div>
      <FreeTrace
        voice={voice}
        hasButton={false}
        view={{ low: range.low - MARGIN_SEMITONES, high: range.high + MARGIN_SEMITONES }}
      />
      <ul className={styles.tips}>
        <li>{t('vocal.warm-up.hold')}</li>
        <li>{t(level === 'easy' ? 'vocal.warm-up.easy' : 'vocal.warm-up.strict')}</li>
        <li>{t('vocal.warm-up.first-try')}</li>
      </ul>
      <div className={styles.row}>{isChosen && <RangeButton onClick={onRange} />}</div>
    </TrainingFrame>
  );
}
