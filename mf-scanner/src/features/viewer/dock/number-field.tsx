import { clamp, type Range } from '@stavelight/shared/theory';
import { RepeatButton } from '@stavelight/shared/ui';
import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './panels.module.css';

interface NumberFieldProps {
  label: string;
  value: number;
  range: Range;
  onChange: (value: number) => void;
}

/** A whole number, to type or to step. What is typed counts as soon as it is in range, and is clamped on leaving. */
export function NumberField({ label, value, range, onChange }: NumberFieldProps): ReactElement {
  const { t } = useTranslation('scanner');
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const set = (next: number): void => {
    setTyped(undefined);
    if (Number.isFinite(next)) onChange(clamp(Math.round(next), range));
  };
  return (
    <div className={styles.number}>
      <label htmlFor={id}>{label}</label>
      <RepeatButton icon={Minus} size="sm" label={t('viewer.less', { label })} onStep={() => set(value - 1)} />
      <input
        id={id}
        type="number"
        // A phone's pad of digits has no minus sign.
        inputMode={range.min < 0 ? undefined : 'numeric'}
        {...range}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          const next = target.valueAsNumber;
          setTyped(target.value);
          if (Number.isInteger(next) && next === clamp(next, range)) onChange(next);
        }}
        onBlur={({ target }) => typed !== undefined && set(target.valueAsNumber)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && set(currentTarget.valueAsNumber)}
      />
      <RepeatButton icon={Plus} size="sm" label={t('viewer.greater', { label })} onStep={() => set(value + 1)} />
    </div>
  );
}
