import { type Microphone, useMicrophone } from '@stavelight/shared/microphone';
import { output } from '@stavelight/shared/runtime';
import { useState } from 'react';
import { type Reading, readPitch } from './reading';
import { SteadyPitch } from './steady-pitch';
import type { Tuning } from './tuning';

export const HISTORY_SECONDS = 8;
/** Anything further from the needle is a stray frame, or the start of the next note. */
const MAX_SWING_CENTS = 200;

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
      const swing = reading && frame.hz ? 1200 * Math.log2(frame.hz / reading.hz) : Number.NaN;
      const cents = reading && Math.abs(swing) < MAX_SWING_CENTS ? reading.cents + swing : undefined;
      return [...before.filter((moment) => time - moment.time < HISTORY_SECONDS), { time, reading, cents }];
    });
  });

  if (microphone.status !== 'on' && history.length > 0) setHistory([]);
  return { microphone, history };
}
