import { clamp } from '@stavelight/shared/theory';
import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { lengthOf, type Span } from './take';

export interface Gesture {
  /** Called with the moment under the pointer, once it has moved. */
  onMove(seconds: number): void;
  /** `isTap` if it never moved. */
  onEnd(isTap: boolean): void;
}

type Handler = (event: PointerEvent<HTMLElement>) => void;

/** A finger trembles this much during a tap. */
const TAP_PX = 5;

/** Pointer handlers for an element whose width stands for `view`. */
export function useDrag(
  view: Span,
  onStart: (seconds: number, target: HTMLElement) => Gesture,
): Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel', Handler> {
  const drag = useRef<{ gesture: Gesture; fromX: number; isTap: boolean }>(undefined);

  function secondsAt({ currentTarget, clientX }: PointerEvent<HTMLElement>): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return view.start + ((clientX - left) / width) * lengthOf(view);
  }

  function end(canBeTap: boolean): void {
    drag.current?.gesture.onEnd(canBeTap && drag.current.isTap);
    drag.current = undefined;
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const gesture = onStart(secondsAt(event), event.target as HTMLElement);
      drag.current = { gesture, fromX: event.clientX, isTap: true };
    },
    onPointerMove(event) {
      if (!drag.current || !event.isPrimary) return;
      drag.current.isTap &&= Math.abs(event.clientX - drag.current.fromX) < TAP_PX;
      if (!drag.current.isTap) drag.current.gesture.onMove(secondsAt(event));
    },
    onPointerUp: () => end(true),
    // The browser has taken the touch for scrolling.
    onPointerCancel: () => end(false),
  };
}

/** Where a key press takes a slider over a recording. Shift and the page keys make the large step. */
export function keyedSeconds(
  event: KeyboardEvent,
  now: number,
  seconds: number,
  steps: { small: number; large: number },
): number | undefined {
  const step = event.shiftKey ? steps.large : steps.small;
  const targets: Record<string, number> = {
    ArrowLeft: now - step,
    ArrowDown: now - step,
    ArrowRight: now + step,
    ArrowUp: now + step,
    PageDown: now - steps.large,
    PageUp: now + steps.large,
    Home: 0,
    End: seconds,
  };
  const target = event.altKey || event.metaKey ? undefined : targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  return clamp(target, { min: 0, max: seconds });
}
