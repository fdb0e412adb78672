import { type Microphone, useMicrophone } from '@stavelight/shared/microphone';
import { output, useDevice } from '@stavelight/shared/runtime';
import { useEffect, useRef, useState } from 'react';
import { toVoicePoint } from './to-voice-point';
import type { VoicePoint } from './voice-centre';

type Listener = (point: VoicePoint) => void;

export interface Voice {
  microphone: Microphone;
  listeners: Set<Listener>;
}

/** The microphone, read as notes against the user's A4. Render a `VoiceDialog` with it. */
export function useVoice({
  echoCancellation = false,
  lowestHz,
}: {
  echoCancellation?: boolean;
  lowestHz?: number;
} = {}): Voice {
  const [listeners] = useState(() => new Set<Listener>());
  const microphone = useMicrophone(
    output,
    (frame) => {
      const point = toVoicePoint(frame, useDevice.getState().a4Hz, lowestHz);
      for (const listener of listeners) listener(point);
    },
    { echoCancellation },
  );
  return { microphone, listeners };
}

/** Calls back with every reading, 50 times a second. */
export function useReadings({ listeners }: Voice, onPoint: Listener): void {
  const latest = useRef(onPoint);
  useEffect(() => {
    latest.current = onPoint;
  });
  useEffect(() => {
    const listener: Listener = (point) => latest.current(point);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}
