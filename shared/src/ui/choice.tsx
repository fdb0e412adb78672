import type { LucideIcon } from 'lucide-react';
import { type CSSProperties, type ReactElement, useId } from 'react';
import styles from './choice.module.css';
import { classNames } from './class-names';
import { FieldError } from './field';
import hidden from './visually-hidden.module.css';

export interface ChoiceOption<Value> {
  value: Value;
  label: string;
  /** A second, smaller line. */
  hint?: string;
  icon?: LucideIcon;
  /** The name of a `label` that is only a sign, such as ♭. */
  spoken?: string;
}

export interface ChoiceProps<Value> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  options: readonly ChoiceOption<Value>[];
  /** Nothing is chosen when no option has it. */
  value: Value | undefined;
  /** By default the options share one row, and wrap only where their words would not fit. */
  columns?: number;
  /** `lg` is for the main question of a dialog, and has room for icons and hints. */
  size?: 'md' | 'lg';
  disabled?: boolean;
  error?: string;
  className?: string;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like keys: a few options, all in view and each one tap away. */
export function Choice<Value>(props: ChoiceProps<Value>): ReactElement {
  const { label, hideLabel, options, value, columns, size = 'md', disabled, error, className, onChange } = props;
  const name = useId();
  const errorId = `${name}-error`;
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <fieldset
      disabled={disabled}
      aria-describedby={error ? errorId : undefined}
      className={classNames(styles.choice, error && styles.invalid, className)}
    >
      <legend className={hideLabel ? hidden.hidden : styles.legend}>{label}</legend>
      <div
        className={classNames(columns ? styles.grid : styles.row, styles[size])}
        style={{ '--columns': columns } as CSSProperties}
      >
        {options.map(({ icon: Icon, ...option }, index) => (
          <label key={index} className={styles.option} title={option.spoken}>
            <input
              type="radio"
              name={name}
              aria-label={option.spoken}
              checked={index === chosen}
              onChange={() => onChange(option.value)}
            />
            {Icon && <Icon aria-hidden size={20} />}
            <span>
              {option.label} {option.hint && <small>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </fieldset>
  );
}
