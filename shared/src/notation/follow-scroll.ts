import { useCallback, useEffect, useRef } from 'react';

/** After the reader has scrolled for themselves, the page is left alone for this long. */
const HANDS_OFF_MS = 4000;

/**
 * Returns a function that keeps a system in view, and the one after it if both fit. The bars that
 * cover the window are known from the root's `scroll-padding-top` and the system's `scroll-margin-bottom`.
 */
export function useFollowScroll(): (system: HTMLElement, isSeek: boolean) => void {
  const scrolledAt = useRef(-Infinity);
  useEffect(() => {
    const note = (): void => {
      scrolledAt.current = performance.now();
    };
    const stop = new AbortController();
    for (const type of ['wheel', 'touchmove']) addEventListener(type, note, { passive: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  return useCallback((system, isSeek) => {
    if (!isSeek && performance.now() - scrolledAt.current < HANDS_OFF_MS) return;
    const top = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const bottom = innerHeight - (Number.parseFloat(getComputedStyle(system).scrollMarginBottom) || 0);
    // A bar that was tapped is in view already, and should not move away from under the finger.
    const wanted = isSeek ? system : (system.nextElementSibling ?? system);
    if (system.getBoundingClientRect().top >= top - 1 && wanted.getBoundingClientRect().bottom <= bottom) return;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const isFar = Math.abs(system.getBoundingClientRect().top) > 2 * innerHeight;
    system.scrollIntoView({ block: 'start', behavior: isCalm || isFar ? 'instant' : 'smooth' });
  }, []);
}
