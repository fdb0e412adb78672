import { useEffect, useState } from 'react';

/** Counts from 0 to `target`, by the clock, so that a slow device takes no longer. */
export function useCountUp(target: number, msPerStep: number): number {
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const startMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? -Infinity : performance.now();
    const timer = setInterval(() => {
      const value = Math.min(target, Math.floor((performance.now() - startMs) / msPerStep));
      setShown(value);
      if (value === target) clearInterval(timer);
    }, msPerStep);
    return () => clearInterval(timer);
  }, [target, msPerStep]);
  return shown;
}
