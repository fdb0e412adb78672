import { output } from '@stavelight/shared/runtime';
import { parsePitch } from '@stavelight/shared/theory';
import { SoundCheckDialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { isBoolean } from '../checks';
import { remembered } from '../remembered';
import { useStepsSound } from './use-steps-sound';

const TEST_SOUND = ['C4', 'E4', 'G4'].map((name) => [parsePitch(name)]);

const useSoundCheck = remembered('tools-sound-check', { hasHeard: false }, { hasHeard: isBoolean });

/** Opens with each calculator, until the user has once said that they hear the sound. */
export function SoundCheck(): ReactElement | null {
  const { hasHeard } = useSoundCheck();
  const [isClosed, setClosed] = useState(false);
  const { play, stop } = useStepsSound(TEST_SOUND);
  if (hasHeard || isClosed || !output.isSupported()) return null;

  function close(): void {
    stop();
    setClosed(true);
  }

  function confirm(): void {
    close();
    useSoundCheck.setState({ hasHeard: true });
  }

  return <SoundCheckDialog onPlay={play} onHeard={confirm} onClose={close} />;
}
