import { signed } from '@stavelight/shared/i18n';
import { Choice, Stepper, TranspositionStepper } from '@stavelight/shared/ui';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './player.module.css';
import { SEMITONE_RANGE, SPEED_RANGE, SPEED_STEP, SPEEDS_PERCENT } from './take';
import type { Looper } from './use-looper';

export function TakeControls({ looper: { take, change } }: { looper: Looper }): ReactElement {
  const { t } = useTranslation('tools');
  const setSpeed = (speedPercent: number): void => change({ speedPercent });
  return (
    <div className={styles.column}>
      <Stepper
        label={t('looper.speed')}
        lessLabel={t('slower')}
        moreLabel={t('faster')}
        range={SPEED_RANGE}
        step={SPEED_STEP}
        origin={100}
        value={take.speedPercent}
        valueText={t('percent', { percent: take.speedPercent })}
        onChange={setSpeed}
      />
      <Choice
        hideLabel
        label={t('looper.speeds')}
        columns={4}
        options={SPEEDS_PERCENT.map((value) => ({ value, label: t('looper.times', { speed: value / 100 }) }))}
        value={take.speedPercent}
        onChange={setSpeed}
      />
      <TranspositionStepper
        range={SEMITONE_RANGE}
        value={take.semitones}
        onChange={(semitones) => change({ semitones })}
      />
    </div>
  );
}

export function shiftText(t: TFunction, semitones: number): string {
  return t('looper.shift', { count: Math.abs(semitones), signed: signed(semitones) });
}
