import type { Streak } from '@stavelight/shared/contract';
import { openOverlay, sendWaitingResults, storedValue, useOverlays, useSession } from '@stavelight/shared/runtime';
import { type Load, useLoad } from '@stavelight/shared/ui';
import { useCallback, useEffect } from 'react';
import { training } from '../../common/training-api';

export type ProgressLoad<Progress> = Load<{ progress: Progress; streak: Streak }>;

/** Whose streak sheet was last shown, and for which day. */
const lastShown = storedValue<string>({ name: 'streak-shown', version: 1, parse: String });

/** Loads a progress page, and shows the streak sheet on the first visit of a day. */
export function useProgress<Progress>(getProgress: () => Promise<Progress>): ProgressLoad<Progress> {
  const userId = useSession(({ user }) => user?.id);
  const load = useLoad(
    useCallback(async () => {
      await sendWaitingResults();
      const [progress, streak] = await Promise.all([getProgress(), training.getStreak()]);
      return { progress, streak };
    }, [getProgress]),
  );

  const streak = load.status === 'data' ? load.data.streak : undefined;
  useEffect(() => {
    if (!streak?.combined.total) return;
    const visit = `${userId} ${streak.combined.week.find((day) => day.is_current)?.date}`;
    const isBusy = useOverlays.getState().overlays.length > 0 || document.querySelector('dialog[open]') !== null;
    if (isBusy || lastShown.read() === visit) return;
    lastShown.write(visit);
    openOverlay('training/streak', { streak });
  }, [streak, userId]);
  return load;
}
