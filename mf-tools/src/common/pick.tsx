import { Select } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';

export interface PickProps<Value> {
  label: string;
  hint?: string;
  values: readonly Value[];
  value: Value;
  text?: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** A `Select` that gives back the chosen value in its own type. */
export function Pick<Value extends string | number>(props: PickProps<Value>): ReactElement {
  const { values, text = String, onChange, ...select } = props;
  return (
    <Select {...select} onChange={(event) => onChange(values[event.currentTarget.selectedIndex] as Value)}>
      {values.map((value) => (
        <option key={value} value={value}>
          {text(value)}
        </option>
      ))}
    </Select>
  );
}

export function wholeNumbers({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
