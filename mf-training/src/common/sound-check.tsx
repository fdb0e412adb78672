import { melody } from '@stavelight/shared/contract';
import { parsePitch, spellDegrees } from '@stavelight/shared/theory';
import { SoundCheckDialog } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { SoundFailure } from './sound-failure';
import { useSound } from './use-sound';

const ARPEGGIO = melody(spellDegrees(parsePitch('C4'), '1 3 5 8'), 0.25, 1);

/** Confirming and dismissing both call `onDone`. */
export function SoundCheck({ onDone }: { onDone: () => void }): ReactElement {
  const { play, hasFailed } = useSound();
  return (
    <SoundCheckDialog onPlay={() => void play(ARPEGGIO)} onHeard={onDone} onClose={onDone}>
      {hasFailed && <SoundFailure />}
    </SoundCheckDialog>
  );
}
