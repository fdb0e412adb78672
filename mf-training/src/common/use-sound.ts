import { playNotes, type SimpleNote } from '@stavelight/shared/audio';
import type { Sound } from '@stavelight/shared/contract';
import { output, useDevice } from '@stavelight/shared/runtime';
import { useCallback, useEffect, useRef, useState } from 'react';

export interface Sounding {
  /** As given to `play`. */
  name: string;
  /** Index of the step that is heard. */
  step: number;
}

export interface SoundPlayer {
  sounding: Sounding | undefined;
  /** The last sound could not be played. */
  hasFailed: boolean;
  /** Stops whatever sounds, and settles when this has died away or is cut short. Never rejects. */
  play: (sound: Sound, name?: string) => Promise<'ended' | 'stopped' | 'failed'>;
  stop: () => void;
}

const FOLLOW_MS = 40;

/** Plays a question's sounds on the piano, at the user's reference pitch. Unmounting stops it. */
export function useSound(): SoundPlayer {
  const [sounding, setSounding] = useState<Sounding>();
  const [hasFailed, setFailed] = useState(false);
  const current = useRef<ReturnType<typeof playNotes>>(undefined);
  const stop = useCallback(() => current.current?.stop(), []);
  useEffect(() => stop, [stop]);

  const play = useCallback<SoundPlayer['play']>(async (sound, name = 'sound') => {
    const starts = startTimes(sound);
    const notes = sound.flatMap(({ midi, seconds }, index) =>
      midi.map(
        (note): SimpleNote => ({
          midi: note,
          startSeconds: starts[index] as number,
          durationSeconds: seconds,
          // A chord at full strength would be much louder than a note.
          velocity: midi.length > 2 ? 80 : 100,
        }),
      ),
    );
    const playback = playNotes(output, notes, { a4Hz: useDevice.getState().a4Hz });
    current.current = playback;
    setFailed(false);
    setSounding({ name, step: 0 });
    const timer = setInterval(() => {
      const step = starts.findLastIndex((start) => start <= playback.elapsed());
      setSounding((before) => (before?.name === name && before.step === step ? before : { name, step }));
    }, FOLLOW_MS);

    const outcome = await playback.done.catch(() => 'failed' as const);
    clearInterval(timer);
    if (current.current === playback) {
      setSounding(undefined);
      setFailed(outcome === 'failed');
    }
    return outcome;
  }, []);

  return { sounding, hasFailed, play, stop };
}

function startTimes(sound: Sound): number[] {
  return sound.map((_, index) => sound.slice(0, index).reduce((sum, { seconds }) => sum + seconds, 0));
}
