import { clamp } from '@stavelight/shared/theory';
import { Button, Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { barNumbers, numbersOf } from '../bar-numbers';
import { RANGES, writtenBpm } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import { NumberField } from './number-field';
import styles from './panels.module.css';
import { SettingSwitch } from './setting-switch';

const FIRST_STEP_BPM = 5;
const FIRST_START_SHARE = 0.7;

export function LoopPanel({ rehearsal, onClose }: { rehearsal: Rehearsal; onClose: () => void }): ReactElement {
  const { t } = useTranslation('scanner');
  const { score, settings, change } = rehearsal;
  const numbers = barNumbers(score);
  const { loop = { from: 0, to: numbers.length } } = settings;
  const { first, last } = numbersOf(score, loop);
  const [min = 1, max = 1] = [numbers[0], numbers.at(-1)];
  const set = (from: number, to: number): void =>
    change({ loop: { from: numbers.indexOf(from), to: numbers.lastIndexOf(Math.max(from, to)) + 1 } });
  const clear = (): void => {
    change({ loop: undefined });
    onClose();
  };
  return (
    <div className={styles.narrow}>
      <div className={styles.caption}>
        <p>{t('viewer.loop.hint')}</p>
        <Button size="sm" variant="ghost" onClick={clear}>
          {t('viewer.loop.clear')}
        </Button>
      </div>
      <div className={styles.pair}>
        <NumberField
          label={t('viewer.loop.from')}
          value={first}
          range={{ min, max }}
          onChange={(from) => set(from, last)}
        />
        <NumberField
          label={t('viewer.loop.to')}
          value={last}
          range={{ min: first, max }}
          onChange={(to) => set(first, to)}
        />
      </div>
      <div className={styles.pair}>
        <SettingSwitch rehearsal={rehearsal} name="loopCountIn" />
        {settings.rounds.length === 0 && <TrainerSwitch rehearsal={rehearsal} />}
      </div>
      {settings.rounds.length === 0 && <TrainerFields rehearsal={rehearsal} />}
    </div>
  );
}

/** The trainer leads up to the written tempo. A reader who is there already starts from a slower one. */
function TrainerSwitch({ rehearsal: { timeline, settings, bpm, change } }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const targetBpm = Math.max(bpm, writtenBpm(timeline));
  const start = bpm < targetBpm ? bpm : clamp(Math.round(FIRST_START_SHARE * bpm), RANGES.bpm);
  return (
    <Switch
      label={t('viewer.trainer.label')}
      checked={settings.trainer !== undefined}
      onChange={(isOn) =>
        change(isOn ? { bpm: start, trainer: { stepBpm: FIRST_STEP_BPM, targetBpm } } : { trainer: undefined })
      }
    />
  );
}

function TrainerFields({ rehearsal: { settings, bpm, change } }: { rehearsal: Rehearsal }): ReactElement | null {
  const { t } = useTranslation('scanner');
  const { trainer } = settings;
  if (!trainer) return null;
  return (
    <>
      <div className={styles.pair}>
        <NumberField
          label={t('viewer.trainer.step')}
          value={trainer.stepBpm}
          range={RANGES.stepBpm}
          onChange={(stepBpm) => change({ trainer: { ...trainer, stepBpm } })}
        />
        <NumberField
          label={t('viewer.trainer.target')}
          value={trainer.targetBpm}
          range={RANGES.bpm}
          onChange={(targetBpm) => change({ trainer: { ...trainer, targetBpm } })}
        />
      </div>
      <p className={styles.note}>
        {t(trainer.targetBpm > bpm ? 'viewer.trainer.plan' : 'viewer.trainer.no-room', { bpm, ...trainer })}
      </p>
    </>
  );
}
