import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { IconButton, type IconButtonProps } from './button';

const REPEAT_AFTER_MS = 250;
const REPEAT_EVERY_MS = 50;

export interface RepeatButtonProps extends Pick<IconButtonProps, 'icon' | 'label' | 'size' | 'className'> {
  onStep: () => void;
}

/** Steps once on a press, and again and again while it is held. */
export function RepeatButton({ onStep, ...look }: RepeatButtonProps): ReactElement {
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
      {...look}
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
