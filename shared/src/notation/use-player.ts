import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Player, PlayerState } from './player';

export function usePlayerState(player: Player): PlayerState {
  return useSyncExternalStore(player.subscribe, player.getState);
}

/** Calls back now, on every change of state, and on every frame while playing. Returns the function that stops. */
export function watchPosition(player: Player, onPosition: (seconds: number) => void): () => void {
  let frame = 0;
  const report = (): void => {
    cancelAnimationFrame(frame);
    onPosition(player.position());
    if (player.getState().status === 'playing') frame = requestAnimationFrame(report);
  };
  const unsubscribe = player.subscribe(report);
  report();
  return () => {
    cancelAnimationFrame(frame);
    unsubscribe();
  };
}

/** A coarse value derived from the position, such as the bar. It renders only when that value changes. */
export function usePosition(player: Player, derive: (seconds: number) => number): number {
  const [value, setValue] = useState(() => derive(player.position()));
  useEffect(() => watchPosition(player, (seconds) => setValue(derive(seconds))), [player, derive]);
  return value;
}
