import { output } from '@stavelight/shared/runtime';
import { useEffect, useState } from 'react';

export interface Playhead {
  seconds: number;
  isPlaying: boolean;
  toggle: () => void;
  seek: (seconds: number) => void;
}

/** Plays a soundtrack and tells where it is. Another soundtrack goes on from the same place. */
export function usePlayhead(soundtrack: AudioBuffer): Playhead {
  const [position, setPosition] = useState(0);
  const [run, setRun] = useState<{ from: number; soundtrack: AudioBuffer }>();
  const seconds = Math.min(position, soundtrack.duration);
  if (run && run.soundtrack !== soundtrack) setRun({ from: seconds, soundtrack });

  useEffect(() => {
    if (!run) return undefined;
    const context = output.context();
    const source = new AudioBufferSourceNode(context, { buffer: run.soundtrack });
    const giveBack = output.claim(() => setRun(undefined));
    const startedAt = context.currentTime;
    source.connect(context.destination);
    source.start(0, run.from);
    let frame = requestAnimationFrame(function follow() {
      const heard = run.from + Math.max(0, context.currentTime - (context.outputLatency || 0) - startedAt);
      setPosition(heard);
      if (heard >= run.soundtrack.duration) setRun(undefined);
      else frame = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      source.stop();
      giveBack();
    };
  }, [run]);

  return {
    seconds,
    isPlaying: run !== undefined,
    toggle() {
      void output.context().resume();
      setRun(run ? undefined : { from: seconds < soundtrack.duration ? seconds : 0, soundtrack });
    },
    seek(to) {
      setPosition(to);
      if (run) setRun({ from: to, soundtrack });
    },
  };
}
