import { FieldError } from '@stavelight/shared/ui';
import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import styles from './choice-group.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
  icon?: LucideIcon;
}

interface Props<Value> {
  label: string;
  choices: Choice<Value>[];
  value: Value | undefined;
  error?: string;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like tiles. */
export function ChoiceGroup<Value extends string>({
  label,
  choices,
  value,
  error,
  onChange,
}: Props<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.group} data-invalid={error ? true : undefined}>
      <legend>{label}</legend>
      <div className={styles.choices}>
        {choices.map(({ icon: Icon, ...choice }) => (
          <label key={choice.value} className={styles.choice}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {Icon && <Icon aria-hidden size={20} />}
            <span>
              {choice.label} {choice.hint && <small>{choice.hint}</small>}
            </span>
          </label>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
