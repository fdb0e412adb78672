import type { ReactElement } from 'react';
import { INSTRUMENTS, type Instrument, instrumentById } from '../theory';
import { Select } from '../ui';
import { useMusicNames } from './use-music-names';

export interface InstrumentSelectProps {
  label: string;
  value: Instrument;
  className?: string;
  onChange: (instrument: Instrument) => void;
}

export function InstrumentSelect({ value, onChange, ...rest }: InstrumentSelectProps): ReactElement {
  return (
    <Select {...rest} value={value.id} onChange={({ target }) => onChange(instrumentById(target.value) ?? value)}>
      <InstrumentOptions />
    </Select>
  );
}

/** For a select that has choices of its own as well. Each value is an `InstrumentId`. */
export function InstrumentOptions(): ReactElement[] {
  const names = useMusicNames();
  return INSTRUMENTS.map(({ id }) => (
    <option key={id} value={id}>
      {names.instrument(id)}
    </option>
  ));
}
