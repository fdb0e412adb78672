import { type ReactNode, useEffect, useState } from 'react';

const PATIENCE_MS = 15_000;

/** A host that hangs never fails, so after a while the wait is shown as a failure. The screen may still arrive. */
export function Patient({ loading, failure }: Record<'loading' | 'failure', ReactNode>): ReactNode {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setIsLate, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return isLate ? failure : loading;
}
