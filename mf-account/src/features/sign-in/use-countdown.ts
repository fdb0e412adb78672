import { useEffect, useState } from 'react';

/** Reads the clock, because a phone stops timers while its owner is in the mail app. */
export function useCountdown(seconds: number): [secondsLeft: number, restart: () => void] {
  const [startMs, setStartMs] = useState(Date.now);
  const [nowMs, setNowMs] = useState(startMs);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const elapsed = Math.max(0, Math.floor((nowMs - startMs) / 1000));
  return [Math.max(0, seconds - elapsed), () => setStartMs(Date.now())];
}
