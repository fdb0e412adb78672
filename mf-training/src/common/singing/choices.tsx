import { FieldError } from '@stavelight/shared/ui';
import { type ReactElement, useId } from 'react';
import styles from './choices.module.css';

export interface ChoicesProps<Value extends string> {
  legend: string;
  choices: { value: Value; label: string; hint?: string }[];
  value: Value | undefined;
  error?: string;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as cards, two in a row. */
export function Choices<Value extends string>({
  legend,
  choices,
  value,
  error,
  onChange,
}: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset
      className={styles.choices}
      data-invalid={error ? '' : undefined}
      aria-describedby={error ? name : undefined}
    >
      <legend>{legend}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice.value}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <strong>{choice.label}</strong>
            {choice.hint}
          </label>
        ))}
      </div>
      {error && <FieldError id={name}>{error}</FieldError>}
    </fieldset>
  );
}
