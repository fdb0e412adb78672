import { useWakeLock } from '@stavelight/shared/audio';
import { useEffect, useState } from 'react';
import { recall, remember, useFileMemories } from './file-memory';
import { LoopPlayer } from './loop-player';
import { contains, firstTake, startingAt, type Take } from './take';
import type { Track } from './track';

export interface Looper {
  track: Track;
  take: Take;
  isPlaying: boolean;
  position: () => number;
  toggle: () => void;
  /** Going outside the loop switches it off, so that the next passage can be found by ear. */
  seek: (position: number) => void;
  change: (changes: Partial<Take>) => void;
  /** Takes these settings, and goes to the start of their loop. */
  restart: (take: Take) => void;
}

/** A drag changes the loop many times a second, and storage is slow. */
const REMEMBER_AFTER_MS = 300;

export function useLooper(track: Track): Looper {
  const [take, setTake] = useState(() => lastTakeOf(track));
  const [isPlaying, setPlaying] = useState(false);
  const [player] = useState(() => new LoopPlayer(track, take, setPlaying));
  // Makes a paused playhead be drawn again.
  const [, setSought] = useState(0);

  useWakeLock(isPlaying);
  useEffect(() => () => player.pause(), [player]);
  useEffect(() => {
    const timer = setTimeout(() => remember(track.key, take), REMEMBER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [track, take]);

  function change(changes: Partial<Take>): void {
    const next = { ...take, ...changes };
    player.configure(next);
    setTake(next);
  }

  function seek(position: number): void {
    if (take.isLooping && !contains(take.loop, position)) change({ isLooping: false });
    player.seek(position);
    setSought((count) => count + 1);
  }

  function restart({ loop, speedPercent, semitones }: Take): void {
    change({ loop, speedPercent, semitones, isLooping: true });
    player.seek(loop.start);
  }

  const toggle = (): void => (isPlaying ? player.pause() : player.play());
  return { track, take, isPlaying, position: () => player.position(), toggle, seek, change, restart };
}

/** The playhead, which renders its caller on every frame while the track plays. */
export function usePlayhead({ isPlaying, position }: Looper): number {
  const [, setFrame] = useState(0);
  useEffect(() => {
    if (!isPlaying) return undefined;
    let frame = requestAnimationFrame(function next(time) {
      setFrame(time);
      frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);
  return position();
}

function lastTakeOf({ key, seconds }: Track): Take {
  const take = recall(useFileMemories.getState().files, key)?.lastTake;
  return take ? { ...take, loop: startingAt(take.loop, take.loop.start, seconds) } : firstTake(seconds);
}
