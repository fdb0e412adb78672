import { isApiError, type Sheet } from '@stavelight/shared/contract';
import { isUnreachable, openSheet } from '@stavelight/shared/offline';
import { bus, useSession } from '@stavelight/shared/runtime';
import { useCallback, useEffect, useState } from 'react';

export type SheetLoad =
  | { status: 'loading' }
  | { status: 'empty' }
  | { status: 'failure'; error: unknown }
  | { status: 'data'; sheet: Sheet };

/** Loads again when the id or the user changes, and when a scan of this sheet starts or ends. */
export function useSheet(id: string | null): { load: SheetLoad; reload: () => void } {
  const userId = useSession(({ user }) => user?.id);
  const key = `${id} ${userId}`;
  const [result, setResult] = useState<{ key: string; load: SheetLoad }>();
  const [round, setRound] = useState(0);

  const reload = useCallback(() => {
    // A sheet stays on screen while it is fetched again; a failure gives way to the loading view.
    setResult((shown) => (shown?.load.status === 'data' ? shown : undefined));
    setRound((count) => count + 1);
  }, []);

  useEffect(() => {
    let isCurrent = true;
    const show = (load: SheetLoad): void => {
      if (isCurrent) setResult({ key, load });
    };
    const showSheet = (sheet: Sheet): void => show({ status: 'data', sheet });
    const showFailure = (error: unknown): void =>
      show(isMissing(error) ? { status: 'empty' } : { status: 'failure', error });
    const replaceCopy = (answer: Promise<Sheet>): void =>
      void answer.then(showSheet, (error: unknown) => isUnreachable(error) || showFailure(error));
    if (id) openSheet(id, replaceCopy).then(showSheet, showFailure);
    return () => {
      isCurrent = false;
    };
  }, [id, key, round]);

  useEffect(() => {
    const stops = (['scan:started', 'scan:finished'] as const).map((name) =>
      bus.on(name, ({ sheetId }) => sheetId === id && reload()),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [id, reload]);

  if (!id) return { load: { status: 'empty' }, reload };
  return { load: result?.key === key ? result.load : { status: 'loading' }, reload };
}

function isMissing(error: unknown): boolean {
  return isApiError(error) && ['not_found', 'unauthorized', 'forbidden'].includes(error.code);
}
