import { type PlaybackSettings, playNotes } from '@stavelight/shared/audio';
import { Player, usePlayerState, usePosition } from '@stavelight/shared/notation';
import { output, useDevice } from '@stavelight/shared/runtime';
import { firstSpotIn, placedAt, playedBarAt, type Score, toTimeline } from '@stavelight/shared/score';
import { PIANO, toMidi } from '@stavelight/shared/theory';
import { useCallback, useEffect, useState } from 'react';
import type { EditorStore } from './state/editor-store';

export interface Sound {
  player: Player;
  /** Undefined unless it is playing. */
  playingBar: number | undefined;
  /** Plays from the selected bar, or stops and selects the bar that was reached. */
  toggle: () => void;
  /** Sounds the selected head. */
  hear: () => void;
}

const HEARD_SECONDS = 0.5;

/** The score is heard as written, on the piano. A fault of the sound is only logged: correcting works without it. */
export function useSound(store: EditorStore): Sound {
  const [{ player, follow, toggle, hear }] = useState(() => connectPlayer(store));
  const { status, failed } = usePlayerState(player);
  const bar = usePosition(
    player,
    useCallback((seconds) => player.timeline.bars[playedBarAt(player.timeline, seconds)]?.bar ?? 0, [player]),
  );
  useEffect(() => {
    if (failed) console.warn('The sound did not load.');
  }, [failed]);

  useEffect(() => {
    // This also fetches the samples, so that the first tapped note sounds at once.
    player.configure(settings());
    const stop = follow();
    return () => {
      stop();
      player.dispose();
    };
  }, [follow, player]);

  return { player, playingBar: status === 'playing' ? bar : undefined, toggle, hear };
}

function connectPlayer(store: EditorStore): Omit<Sound, 'playingBar'> & { follow: () => () => void } {
  let heard = store.getState().present.score;
  const player = new Player(output, toTimeline(heard), settings());
  const isActive = (): boolean => ['playing', 'preparing'].includes(player.getState().status);
  // Unrolling a long score would slow every edit, so the player catches up only when it is heard.
  const unroll = (score: Score): void => {
    if (heard !== score) player.setTimeline(toTimeline(score));
    heard = score;
  };
  return {
    player,
    follow: () => store.subscribe(({ present }) => isActive() && unroll(present.score)),
    toggle(): void {
      store.getState().catchUp();
      const { present, select } = store.getState();
      if (isActive()) {
        const reached = player.timeline.bars[player.playedBar()]?.bar ?? 0;
        player.pause();
        select(firstSpotIn(present.score, { part: 0, staff: 0, ...present.spot?.address, bar: reached }));
        return;
      }
      unroll(present.score);
      player.configure(settings());
      player.seekToBar(present.spot?.address.bar ?? 0);
      player.play();
    },
    hear(): void {
      const { score, spot } = store.getState().present;
      const event = spot && placedAt(score, spot.address)?.event;
      const pitch = event?.kind === 'note' ? event.notes[spot?.note ?? 0]?.pitch : undefined;
      player.pause();
      if (!pitch || !output.isSupported()) return;
      const notes = [{ midi: toMidi(pitch), startSeconds: 0, durationSeconds: HEARD_SECONDS }];
      playNotes(output, notes, settings()).done.catch((error: unknown) => console.warn(error));
    },
  };
}

function settings(): PlaybackSettings {
  return { speed: 1, transposition: 0, instrument: PIANO, a4Hz: useDevice.getState().a4Hz };
}
