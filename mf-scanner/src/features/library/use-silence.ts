import { isUnreachable, whenSilent } from '@stavelight/shared/offline';
import { useCallback, useState } from 'react';

/** `offline`: the call failed, and the browser says that it has no network. */
export type Silence = 'none' | 'silent' | 'offline';

/** Whether the server answered the calls that were passed to `watch`. */
export function useSilence(): { silence: Silence; watch: <Answer>(call: Promise<Answer>) => Promise<Answer> } {
  const [silence, setSilence] = useState<Silence>('none');
  const watch = useCallback(<Answer>(call: Promise<Answer>): Promise<Answer> => {
    void whenSilent(call).then(() => setSilence(navigator.onLine ? 'silent' : 'offline'));
    call.then(
      () => setSilence('none'),
      (error: unknown) => isUnreachable(error) || setSilence('none'),
    );
    return call;
  }, []);
  return { silence, watch };
}
