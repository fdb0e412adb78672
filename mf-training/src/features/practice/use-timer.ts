import { useEffect, useEffectEvent, useRef, useState } from 'react';

const TICK_MS = 100;

/**
 * Milliseconds practised, which renders once a second. It adds up differences of the clock and never counts ticks,
 * because a background tab gets one a second or one a minute, and a locked phone none.
 */
export function useTimer(startMs: number, limitMs: number, isRunning: boolean, onTimeUp: () => void): number {
  const elapsed = useRef(startMs);
  const [shown, setShown] = useState(startMs);
  const timeUp = useEffectEvent(onTimeUp);

  useEffect(() => {
    if (!isRunning) return undefined;
    let lastRead = Date.now();
    const read = (): void => {
      const now = Date.now();
      // A clock that is put back takes nothing away.
      elapsed.current = Math.min(limitMs, elapsed.current + Math.max(0, now - lastRead));
      lastRead = now;
      setShown(elapsed.current - (elapsed.current % 1000));
    };
    const timer = setInterval(() => {
      read();
      if (elapsed.current < limitMs) return;
      clearInterval(timer);
      timeUp();
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      read();
    };
  }, [isRunning, limitMs]);

  return shown;
}
