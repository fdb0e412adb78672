import { buildWarmUp, type Performer, type WarmUpExercise } from '@stavelight/shared/contract';
import { useMemo } from 'react';
import { useInstrument, VOICE } from '../../common/singing/performer-field';
import type { PracticeSession } from '../../common/singing/practice-session';
import { useVoiceRange } from '../../common/singing/use-voice-range';

const FIFTH = 7;

/** The session's exercises, written anew when the instrument or the range changes. Each lap is a fifth further on. */
export function useExercises(
  { category, level, transposition, seed }: PracticeSession,
  lap: number,
): { performer: Performer; exercises: WarmUpExercise[] } {
  const instrument = useInstrument();
  const { range } = useVoiceRange();
  return useMemo(() => {
    const performer = instrument === VOICE ? { voice: range } : { instrument };
    const key = transposition === null ? null : transposition + FIFTH * lap;
    return { performer, exercises: buildWarmUp({ category, level, performer, transposition: key, seed: seed + lap }) };
  }, [category, level, transposition, seed, lap, instrument, range]);
}
