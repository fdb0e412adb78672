import { type Player, usePlayerState } from '@stavelight/shared/notation';
import { bus, output, useSession } from '@stavelight/shared/runtime';
import { useEffect, useRef } from 'react';

const ANNOUNCE_EVERY_MS = 60_000;

/** Announces a member's time at the player, which counts as practice. It goes by the audio clock, which sleeps with the phone. */
export function usePlayedTime(player: Player, sheetId: string): void {
  const isMember = useSession(({ user }) => Boolean(user));
  const isPlaying = usePlayerState(player).status === 'playing';
  const unannounced = useRef(0);

  useEffect(() => {
    if (!isPlaying || !isMember) return undefined;
    const context = output.context();
    let since = context.currentTime;
    const announce = (): void => {
      const total = unannounced.current + context.currentTime - since;
      const seconds = Math.floor(total);
      [since, unannounced.current] = [context.currentTime, total - seconds];
      if (seconds > 0) bus.emit('sheet:played', { sheetId, seconds });
    };
    const timer = setInterval(announce, ANNOUNCE_EVERY_MS);
    addEventListener('pagehide', announce);
    return () => {
      clearInterval(timer);
      removeEventListener('pagehide', announce);
      announce();
    };
  }, [isPlaying, isMember, sheetId]);
}
