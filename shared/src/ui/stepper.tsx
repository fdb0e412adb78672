import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { clamp, type Range } from '../theory';
import { Button } from './button';
import { classNames } from './class-names';
import { Slider } from './slider';
import styles from './stepper.module.css';
import { RepeatButton } from './stepper-button';

export { RepeatButton };

export interface StepperProps {
  label: string;
  lessLabel: string;
  moreLabel: string;
  value: number;
  valueText: string;
  range: Range;
  step?: number;
  /** The usual value: the track fills from it, and the reset button goes back to it. */
  origin?: number;
  /** Shows a reset button, if there is an `origin`. */
  resetLabel?: string;
  className?: string;
  onChange: (value: number) => void;
}

/** A slider for the rough value between two buttons for the exact one. */
export function Stepper(props: StepperProps): ReactElement {
  const { label, lessLabel, moreLabel, value, valueText, range, step = 1, origin, resetLabel, onChange } = props;
  // Steps such as 0.05 would otherwise gather rounding errors.
  const move = (by: number): void => onChange(clamp(Number((value + by).toFixed(6)), range));
  return (
    <div className={classNames(styles.stepper, props.className)}>
      <p className={styles.reading}>
        <strong>{label}</strong>
        <output aria-live="polite">{valueText}</output>
      </p>
      {resetLabel && origin !== undefined && (
        <Button
          size="sm"
          variant="ghost"
          className={styles.reset}
          aria-disabled={value === origin}
          onClick={() => onChange(origin)}
        >
          {resetLabel}
        </Button>
      )}
      <div className={styles.track}>
        <RepeatButton icon={Minus} label={lessLabel} onStep={() => move(-step)} />
        <Slider hideLabel {...{ label, value, valueText, step, origin, onChange }} {...range} />
        <RepeatButton icon={Plus} label={moreLabel} onStep={() => move(step)} />
      </div>
    </div>
  );
}
