import { clamp } from '@stavelight/shared/theory';
import { RepeatButton, Slider } from '@stavelight/shared/ui';
import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BPM_RANGE, tempoWord } from './tempo';
import styles from './tempo-control.module.css';

export function TempoControl({ bpm, onChange }: { bpm: number; onChange: (bpm: number) => void }): ReactElement {
  const { t } = useTranslation('tools');
  // "1" on the way to "132" is no tempo, so typing counts only when it ends.
  const [typed, setTyped] = useState<string>();
  const set = (value: number): void => onChange(clamp(value, BPM_RANGE));

  function finishTyping(): void {
    if (typed) set(Number(typed));
    setTyped(undefined);
  }

  return (
    <div>
      <div className={styles.row}>
        <RepeatButton icon={Minus} label={t('slower')} onStep={() => set(bpm - 1)} />
        <input
          className={styles.number}
          aria-label={t('metronome.type-tempo')}
          inputMode="numeric"
          enterKeyHint="done"
          autoComplete="off"
          maxLength={3}
          value={typed ?? bpm}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setTyped(event.currentTarget.value.replace(/\D/g, ''))}
          onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          onBlur={finishTyping}
        />
        <RepeatButton icon={Plus} label={t('faster')} onStep={() => set(bpm + 1)} />
      </div>
      <p className={styles.word}>
        {t('metronome.unit')} · <i>{t(`metronome.words.${tempoWord(bpm)}`)}</i>
      </p>
      <Slider
        hideLabel
        label={t('metronome.tempo')}
        value={bpm}
        valueText={t('metronome.bpm', { bpm })}
        onChange={set}
        {...BPM_RANGE}
      />
    </div>
  );
}
