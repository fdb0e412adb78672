import type { Player } from '@stavelight/shared/notation';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';

/** Follows the link that led here: `&bar=` is the index of a bar to open at, and the state `play` starts the music. */
export function useArrival(player: Player): void {
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation() as {
    pathname: string;
    search: string;
    state: { play?: boolean } | null;
  };
  const bar = new URLSearchParams(search).get('bar');
  const shouldPlay = state?.play === true;

  useEffect(() => {
    if (bar) player.seekToBar(Number(bar));
  }, [player, bar]);
  useEffect(() => {
    if (!shouldPlay) return;
    player.play();
    // Or a reload would start it again.
    void navigate(pathname + search, { replace: true });
  }, [player, shouldPlay, navigate, pathname, search]);
}
