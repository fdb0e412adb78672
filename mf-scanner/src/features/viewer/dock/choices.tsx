import { Button } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import styles from './panels.module.css';

interface ChoicesProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  onChange: (value: Value) => void;
}

/** A few options that are all in view, each one tap away. */
export function Choices<Value>({ label, options, value, hideLabel, onChange }: ChoicesProps<Value>): ReactElement {
  return (
    <fieldset className={styles.choices} aria-label={hideLabel ? label : undefined}>
      {!hideLabel && <legend>{label}</legend>}
      {options.map((option, index) => (
        <Button key={index} size="sm" aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}
