import { Button, IconButton, Slider } from '@stavelight/shared/ui';
import { type LucideIcon, Minus, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './play-bar.module.css';
import { clamp } from './view-settings';

export interface StepperProps {
  label: string;
  lessLabel: string;
  moreLabel: string;
  value: number;
  valueText: string;
  range: { min: number; max: number };
  /** The value in the score, which Reset goes back to. */
  written: number;
  onChange: (value: number) => void;
}

const REPEAT_AFTER_MS = 250;
const REPEAT_EVERY_MS = 50;

/** A slider for the rough value between two buttons for the exact one. */
export function Stepper({
  label,
  lessLabel,
  moreLabel,
  value,
  valueText,
  range,
  written,
  onChange,
}: StepperProps): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <div className={styles.stepper}>
      <p className={styles.reading}>
        <strong>{label}</strong>
        <output aria-live="polite">{valueText}</output>
      </p>
      <Button size="sm" variant="ghost" className={styles.reset} onClick={() => onChange(written)}>
        {t('viewer.reset')}
      </Button>
      <div className={styles.track}>
        <RepeatButton icon={Minus} label={lessLabel} onStep={() => onChange(clamp(value - 1, range))} />
        <Slider hideLabel {...{ label, value, valueText, onChange }} {...range} origin={written} />
        <RepeatButton icon={Plus} label={moreLabel} onStep={() => onChange(clamp(value + 1, range))} />
      </div>
    </div>
  );
}

function RepeatButton({ icon, label, onStep }: { icon: LucideIcon; label: string; onStep: () => void }): ReactElement {
  const [isHeld, setHeld] = useState(false);
  const hasRepeated = useRef(false);
  const step = useEffectEvent(onStep);

  useEffect(() => {
    if (!isHeld) return undefined;
    let timer = setTimeout(function repeat() {
      hasRepeated.current = true;
      step();
      timer = setTimeout(repeat, REPEAT_EVERY_MS);
    }, REPEAT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);

  const release = (): void => setHeld(false);
  return (
    <IconButton
      {...{ icon, label }}
      variant="secondary"
      onPointerDown={({ button }) => {
        hasRepeated.current = false;
        setHeld(button === 0);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => isHeld && event.preventDefault()}
      // The click that ends a hold is not one more step. A click by keyboard has no `detail`.
      onClick={({ detail }) => (detail === 0 || !hasRepeated.current) && onStep()}
    />
  );
}
