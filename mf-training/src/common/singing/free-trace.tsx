import type { MidiRange } from '@stavelight/shared/theory';
import { Button } from '@stavelight/shared/ui';
import { Mic } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './free-trace.module.css';
import { centsText, landmarks, midiLabel } from './pitch-text';
import { extendTrace, type Lane, PitchTrace } from './pitch-trace';
import { useReadings, type Voice } from './use-voice';
import { VoiceCentre, type VoicePoint } from './voice-centre';

export interface FreeTraceProps {
  voice: Voice;
  view: MidiRange;
  lanes?: Lane[];
  /** False where the screen has its own button for the microphone. */
  hasButton?: boolean;
  onCentre?: (time: number, centre: number | undefined) => void;
}

/** The voice without a target, and the note it is nearest to. Offers to turn the microphone on. */
export function FreeTrace({ voice, view, lanes, hasButton = true, onCentre }: FreeTraceProps): ReactElement {
  const { t } = useTranslation('training');
  const [follower] = useState(() => new VoiceCentre());
  const [{ points, centre }, setHeard] = useState<{ points: VoicePoint[]; centre?: number }>({ points: [] });
  useReadings(voice, (point) => {
    const next = follower.push(point);
    setHeard((heard) => ({ points: extendTrace(heard.points, point), centre: next }));
    onCentre?.(point.time, next);
  });
  const { status, start } = voice.microphone;
  const isOn = status === 'on';

  return (
    <div className={styles.free}>
      <PitchTrace
        label={t('voice.trace')}
        now={points.at(-1)?.time ?? 0}
        names={landmarks(view)}
        {...{ points, view, lanes }}
      >
        {hasButton && !isOn && (
          <Button icon={Mic} busy={status === 'starting'} onClick={start}>
            {t('voice.turn-on')}
          </Button>
        )}
      </PitchTrace>
      <p className={styles.reading}>
        {isOn && centre !== undefined ? (
          <>
            <strong>{midiLabel(Math.round(centre))}</strong>
            {centsText(t, 100 * (centre - Math.round(centre)))}
          </>
        ) : (
          t(isOn ? 'voice.sing-anything' : 'voice.is-off')
        )}
      </p>
    </div>
  );
}
