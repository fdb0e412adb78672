import { type Pitch, toMidi } from '@stavelight/shared/theory';
import { useEffect, useState } from 'react';
import { type Sounding, soundNotes } from './sound-notes';

export interface StepsSound {
  isPlaying: boolean;
  /** The step being heard. */
  step: number | undefined;
  play: () => void;
  stop: () => void;
}

const BPM = 140;
const STEP_SECONDS = 60 / BPM;
const LAST_STEP_SECONDS = 3 * STEP_SECONDS;

/** Plays notes or chords one after another. Other steps end it. */
export function useStepsSound(steps: Pitch[][]): StepsSound {
  const name = JSON.stringify(steps);
  const [started, setStarted] = useState<{ name: string; sounding: Sounding }>();
  const [step, setStep] = useState<number>();
  if (started && started.name !== name) setStarted(undefined);

  useEffect(() => {
    if (!started) return undefined;
    const { sounding } = started;
    let frame = requestAnimationFrame(function follow() {
      if (sounding.elapsed() > 0) setStep(Math.floor(sounding.elapsed() / STEP_SECONDS));
      frame = requestAnimationFrame(follow);
    });
    void sounding.done.then(() => setStarted((now) => (now === started ? undefined : now)));
    return () => {
      cancelAnimationFrame(frame);
      sounding.stop();
      setStep(undefined);
    };
  }, [started]);

  function play(): void {
    const notes = steps.flatMap((pitches, index) =>
      pitches.map((pitch) => ({
        midi: toMidi(pitch),
        startSeconds: index * STEP_SECONDS,
        durationSeconds: index === steps.length - 1 ? LAST_STEP_SECONDS : STEP_SECONDS,
      })),
    );
    setStarted({ name, sounding: soundNotes(notes) });
  }

  return {
    isPlaying: started !== undefined,
    step: step === undefined ? undefined : Math.min(step, steps.length - 1),
    play,
    stop: () => setStarted(undefined),
  };
}
