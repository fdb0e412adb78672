import type { Player } from '@stavelight/shared/notation';
import { useEffect } from 'react';

/** Space plays and pauses and the arrows move by a bar, unless the focused control has a use for the key. */
export function useShortcuts(player: Player): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isIn = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (isIn('dialog, select, textarea, input:not([type="range"], [type="radio"]:checked)')) return;
      if (event.key === ' ' && !isIn('button')) {
        event.preventDefault();
        if (!event.repeat) player.toggle();
      } else if ((event.key === 'ArrowLeft' || event.key === 'ArrowRight') && !isIn('input')) {
        event.preventDefault();
        player.seekToPlayedBar(player.playedBar() + (event.key === 'ArrowLeft' ? -1 : 1));
      }
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [player]);
}
