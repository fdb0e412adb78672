import { VisuallyHidden } from '@stavelight/shared/ui';
import { type CSSProperties, type ReactElement, useId } from 'react';
import styles from './choice.module.css';

export interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  /** `spoken` is for a `text` that is only a sign. */
  options: readonly { value: Value; text: string; spoken?: string }[];
  /** Nothing is chosen when no option has it. */
  value: Value | undefined;
  /** All in one row by default. */
  columns?: number;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like a row of keys. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const { label, hideLabel, options, value, columns = options.length, onChange } = props;
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? undefined : styles.legend}>
        {hideLabel ? <VisuallyHidden>{label}</VisuallyHidden> : label}
      </legend>
      <div className={styles.options} style={{ '--columns': columns } as CSSProperties}>
        {options.map((option) => (
          <label key={option.value} className={styles.option} title={option.spoken}>
            <input
              type="radio"
              name={name}
              aria-label={option.spoken}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
