import { useWakeLock } from '@stavelight/shared/audio';
import { MicrophoneDialog } from '@stavelight/shared/microphone';
import { platform } from '@stavelight/shared/runtime';
import { toMidi } from '@stavelight/shared/theory';
import { Button, Card } from '@stavelight/shared/ui';
import { Mic, Square } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../../common/note-names';
import { useSpaceBar } from '../../common/use-space-bar';
import { Gauge } from './gauge';
import { stringsOf } from './instruments';
import { PitchHistory } from './pitch-history';
import { IN_TUNE_CENTS, verdictOf } from './reading';
import { Readout } from './readout';
import { StringButtons } from './string-buttons';
import styles from './tuner-display.module.css';
import { useTunerSettings, useTuning, writtenPitch } from './tuner-settings';
import { useTuner } from './use-tuner';

const SCALES = {
  normal: { toleranceCents: IN_TUNE_CENTS.normal, centsPerSegment: 5, rangeCents: 60 },
  fine: { toleranceCents: IN_TUNE_CENTS.fine, centsPerSegment: 2, rangeCents: 20 },
};

export function TunerDisplay(): ReactElement {
  const { t } = useTranslation('tools');
  const settings = useTunerSettings();
  const names = useNoteNames();
  const [chosen, setChosen] = useState<number>();
  const strings = stringsOf(settings.preset).map(toMidi);
  const target = strings.find((midi) => midi === chosen);
  const targets = target === undefined ? strings : [target];
  const { microphone, history } = useTuner(useTuning(), targets.length > 0 ? targets : undefined);

  const isOn = microphone.status === 'on';
  const toggle = microphone.status === 'off' ? microphone.start : microphone.stop;
  useWakeLock(isOn);
  useSpaceBar(toggle);

  const reading = history.at(-1)?.reading;
  const { toleranceCents, centsPerSegment, rangeCents } = SCALES[settings.isFine ? 'fine' : 'normal'];
  const verdict = reading && verdictOf(reading.cents, toleranceCents);
  const nameOf = (midi: number): string => names.pitch(writtenPitch(midi, settings));

  function choose(midi: number | undefined): void {
    setChosen(midi);
    if (midi !== undefined) useTunerSettings.setState({ droneMidi: midi });
  }

  return (
    <Card className={styles.display} data-verdict={verdict}>
      <div className={styles.dial}>
        <Gauge cents={reading?.cents} {...{ toleranceCents, centsPerSegment }} />
        <Readout {...{ reading, verdict, isOn, nameOf }} />
      </div>
      {strings.length > 0 && (
        <StringButtons {...{ strings, nameOf }} chosen={target} heard={reading?.midi} onChoose={choose} />
      )}
      <PitchHistory {...{ history, rangeCents, toleranceCents, nameOf }} />
      <Button
        size="lg"
        variant={isOn ? 'secondary' : 'primary'}
        icon={isOn ? Square : Mic}
        busy={microphone.status === 'starting'}
        onClick={toggle}
      >
        {t(isOn ? 'stop' : 'start')}
      </Button>
      <MicrophoneDialog
        microphone={microphone}
        onOpenSettings={platform.isNative ? () => platform.openSettings() : undefined}
      />
    </Card>
  );
}
