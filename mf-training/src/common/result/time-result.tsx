import { melody, soundStep } from '@stavelight/shared/contract';
import type { Delivery } from '@stavelight/shared/runtime';
import { parsePitch, spellDegrees } from '@stavelight/shared/theory';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exit } from '../use-exit';
import { useSound } from '../use-sound';
import { ResultView } from './result-view';
import { useCountUp } from './use-count-up';
import { useDelivery } from './use-delivery';

interface Props {
  seconds: number;
  plannedSeconds: number;
  delivery: Promise<Delivery>;
  exit: Exit;
  children?: ReactNode;
}

const MS_PER_STEP = 20;
const CHORD = spellDegrees(parsePitch('C5'), '1 3 5 8');
const FANFARE = [...melody(CHORD.slice(0, 3), 0.125), soundStep(CHORD, 1)];

/** The end of a timed session. */
export function TimeResult({ seconds, plannedSeconds, exit, children, ...props }: Props): ReactElement {
  const { t } = useTranslation('training');
  const [unit, amount] = seconds >= 60 ? ['minutes', Math.floor(seconds / 60)] : ['seconds', Math.floor(seconds)];
  const shown = useCountUp(amount, MS_PER_STEP);
  const delivery = useDelivery(props.delivery);
  const { play } = useSound();
  useEffect(() => void play(FANFARE), [play]);

  return (
    <ResultView
      {...{ delivery, exit, children }}
      tone="success"
      percent={((100 * seconds) / plannedSeconds) * (shown / Math.max(1, amount))}
      figure={t(`units.${unit}`, { value: shown })}
      finalFigure={t(`units.${unit}`, { value: amount })}
      title={t('result.practice.title')}
      text={t('result.practice.text')}
    />
  );
}
