import { useCallback, useEffect, useRef, useState } from 'react';
import type { AudioOutput } from '../../output';
import type { PitchFrame } from '../pitch-tracker';
import { type MicrophoneProblem, microphonePermission, openMicrophone } from './open-microphone';

export interface Microphone {
  /** `explaining` while the dialog says why the browser is about to ask. */
  status: 'off' | 'explaining' | 'starting' | 'on';
  /** Why it is off, if not by choice. */
  problem: MicrophoneProblem | undefined;
  /** Call it from a tap or key press. */
  start: () => void;
  /** Also clears the problem. */
  stop: () => void;
}

type State = Pick<Microphone, 'status' | 'problem'>;

const OFF: State = { status: 'off', problem: undefined };

/** Some browsers answer `prompt` even after they were allowed, and one explanation a visit is enough. */
let hasExplained = false;

/**
 * The microphone and its pitch, until the component unmounts. Render a `MicrophoneDialog` with the result.
 * `echoCancellation` is for listening while the speakers play, and is read at `start`.
 */
export function useMicrophone(
  output: AudioOutput,
  onFrame: (frame: PitchFrame) => void,
  { echoCancellation = false } = {},
): Microphone {
  const [state, setState] = useState(OFF);
  const session = useRef<AbortController>(undefined);
  const latestOnFrame = useRef(onFrame);
  useEffect(() => {
    latestOnFrame.current = onFrame;
  });
  useEffect(() => () => session.current?.abort(), []);

  const stop = useCallback((): void => {
    session.current?.abort();
    setState(OFF);
  }, []);

  const start = useCallback((): void => {
    session.current?.abort();
    session.current = new AbortController();
    const { signal } = session.current;
    const onProblem = (problem: MicrophoneProblem): void => setState({ status: 'off', problem });
    const become = (status: Microphone['status']): void => setState({ status, problem: undefined });
    if (!isSecureContext) return onProblem('insecure');
    if (!output.isSupported() || !('mediaDevices' in navigator)) return onProblem('unsupported');

    const context = output.context();
    void context.resume();
    become('starting');
    void microphonePermission().then(async (permission) => {
      if (signal.aborted) return;
      if (permission === 'prompt' && !hasExplained) {
        hasExplained = true;
        return become('explaining');
      }
      const listener = { onFrame: (frame: PitchFrame) => latestOnFrame.current(frame), onProblem };
      if (await openMicrophone(context, listener, { signal, echoCancellation })) become('on');
    });
  }, [output, echoCancellation]);

  return { ...state, start, stop };
}
