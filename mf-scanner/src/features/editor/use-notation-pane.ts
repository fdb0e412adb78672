import { type RefObject, useEffect, useRef } from 'react';

/** By then the notation has been laid out for its new width. */
const SETTLE_MS = 400;

/** The pane takes the focus as the editor opens, and finds the selection again when its size changes. */
export function useNotationPane(): RefObject<HTMLElement | null> {
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = pane.current;
    if (!element) return undefined;
    element.focus({ preventScroll: true });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(
        () => element.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
        SETTLE_MS,
      );
    });
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);
  return pane;
}
