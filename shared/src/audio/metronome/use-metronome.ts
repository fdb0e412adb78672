import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { AudioOutput } from '../output';
import type { Beat } from './beats';
import { Metronome, type MetronomeSettings } from './metronome';

export interface MetronomeControl {
  isRunning: boolean;
  /** The beat being heard. */
  beat: Beat | undefined;
  /** Call it from a tap or key press. */
  start: () => void;
  stop: () => void;
}

/**
 * A metronome that follows `settings` and stops when the component unmounts. It silences other players and
 * gives way to them, unless it is meant to `accompany` one.
 */
export function useMetronome(
  output: AudioOutput,
  settings: MetronomeSettings,
  { accompany = false } = {},
): MetronomeControl {
  const [isRunning, setRunning] = useState(false);
  const [beat, setBeat] = useState<Beat>();
  const metronome = useRef<Metronome>(undefined);
  const currentSettings = useEffectEvent(() => settings);

  const stop = useCallback(() => setRunning(false), []);
  const start = useCallback((): void => {
    if (!output.isSupported()) return;
    void output.context().resume();
    setRunning(true);
  }, [output]);

  // Callers build the settings anew on every render, so they are compared by value.
  const settingsText = JSON.stringify(settings);
  useEffect(() => metronome.current?.update(JSON.parse(settingsText) as MetronomeSettings), [settingsText]);

  useEffect(() => {
    if (!isRunning) return undefined;
    const release = accompany ? undefined : output.claim(stop);
    const running = new Metronome(output.context().destination, currentSettings());
    metronome.current = running;
    let frame = requestAnimationFrame(function follow() {
      setBeat(running.heardBeat());
      frame = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      running.dispose();
      metronome.current = undefined;
      release?.();
      setBeat(undefined);
    };
  }, [isRunning, accompany, output, stop]);

  return { isRunning, beat, start, stop };
}
