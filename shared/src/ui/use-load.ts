import { useCallback, useEffect, useState } from 'react';

type Outcome<Data> = { status: 'loading' } | { status: 'failure'; error: unknown } | { status: 'data'; data: Data };

export type Load<Data> = Outcome<Data> & { retry: () => void };

/** Calls `load` on mounting, on `retry` and whenever it is another function: pass a constant or use `useCallback`. */
export function useLoad<Data>(load: () => Promise<Data>): Load<Data> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ load: unknown; attempt: number; outcome: Outcome<Data> }>();

  useEffect(() => {
    let isCurrent = true;
    const settle = (outcome: Outcome<Data>): void => {
      if (isCurrent) setSettled({ load, attempt, outcome });
    };
    load().then(
      (data) => settle({ status: 'data', data }),
      (error: unknown) => settle({ status: 'failure', error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load, attempt]);

  const retry = useCallback(() => setAttempt((count) => count + 1), []);
  const isSettled = settled?.load === load && settled.attempt === attempt;
  return { ...(isSettled ? settled.outcome : { status: 'loading' }), retry };
}
