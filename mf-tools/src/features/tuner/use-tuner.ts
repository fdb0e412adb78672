import { type Microphone, useMicrophone } from '@stavelight/shared/microphone';
import { output } from '@stavelight/shared/runtime';
import { useState } from 'react';
import { type Reading, readPitch } from './reading';
import { SteadyPitch } from './steady-pitch';
import type { Tuning } from './tuning';

export const HISTORY_SECONDS = 8;

export interface Moment {
  time: number;
  reading: Reading | undefined;
  /** The unsmoothed pitch against the reading's note, which shows the vibrato that the needle hides. */
  cents: number | undefined;
}

/** Listens, and measures against the nearest of `targets` or of all notes. The history ends with the present. */
export function useTuner(tuning: Tuning, targets?: number[]): { microphone: Microphone; history: Moment[] } {
  const [steady] = useState(() => new SteadyPitch());
  const [history, setHistory] = useState<Moment[]>([]);

  const microphone = useMicrophone(output, (frame) => {
    const { time } = frame;
    const heard = steady.follow(frame);
    setHistory((before) => {
      const reading = heard && readPitch(heard, tuning, before.at(-1)?.reading, targets);
      const cents = reading && frame.hz ? reading.cents + 1200 * Math.log2(frame.hz / reading.hz) : undefined;
      return [...before.filter((moment) => time - moment.time < HISTORY_SECONDS), { time, reading, cents }];
    });
  });

  if (microphone.status !== 'on' && history.length > 0) setHistory([]);
  return { microphone, history };
}
