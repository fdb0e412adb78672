import { type ComponentProps, type CSSProperties, type ReactElement, useId } from 'react';
import { classNames } from './class-names';
import styles from './slider.module.css';

export interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange' | 'type'> {
  label: string;
  value: number;
  min: number;
  max: number;
  /** The value in words, such as "96 bpm"; shown beside the label and read aloud. */
  valueText?: string;
  /** Where the filled part of the track starts, for scales centred on zero. */
  origin?: number;
  /** Leaves only the track in view, as for a seek bar. */
  hideLabel?: boolean;
  onChange: (value: number) => void;
}

export function Slider(props: SliderProps): ReactElement {
  const { label, value, min, max, valueText, origin = min, hideLabel, onChange, className, ...rest } = props;
  const id = useId();
  const percent = (at: number): string => `${max > min ? (100 * (at - min)) / (max - min) : 0}%`;
  const fill = { '--from': percent(Math.min(origin, value)), '--to': percent(Math.max(origin, value)) };
  return (
    <div className={classNames(styles.slider, className)}>
      {!hideLabel && (
        <div className={styles.caption}>
          <label htmlFor={id}>{label}</label>
          <span aria-hidden className={styles.value}>
            {valueText ?? value}
          </span>
        </div>
      )}
      <input
        id={id}
        type="range"
        className={styles.input}
        style={fill as CSSProperties}
        aria-label={hideLabel ? label : undefined}
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
        {...{ value, min, max }}
        {...rest}
      />
    </div>
  );
}
