import { MIN_RANGE_SEMITONES, VOCAL_RANGES, type VocalRange } from '@stavelight/shared/contract';
import { clamp, type MidiRange, VOICE_RANGES } from '@stavelight/shared/theory';
import { Alert, Button, Dialog, Select, Stepper } from '@stavelight/shared/ui';
import { Mic } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { midiLabel, rangeLabel } from './pitch-text';
import styles from './range-dialog.module.css';
import { RangeTest } from './range-test';
import { useVoice, type Voice } from './use-voice';
import { saveVoiceRange, useVoiceRange } from './use-voice-range';
import { VoiceDialog } from './voice-dialog';
import { nearestVoiceType, RANGE_LIMITS, usableRange } from './voice-types';

export interface RangeDialogProps {
  /** A microphone that the screen already has. Without one, the test opens its own. */
  voice?: Voice;
  onClose: () => void;
}

/** Both sliders have one scale, so that the lowest note always lies to the left of the highest. */
const SLIDER_SCALE = { min: RANGE_LIMITS.low, max: RANGE_LIMITS.high };

/** Sets the singer's range: by voice type, note by note, or by singing. */
export function RangeDialog({ voice: lent, onClose }: RangeDialogProps): ReactElement {
  const { t } = useTranslation('training');
  const own = useVoice();
  const voice = lent ?? own;
  const saved = useVoiceRange();
  const [{ type, range }, setChoice] = useState({ type: saved.type, range: saved.range });
  const [measured, setMeasured] = useState<MidiRange>();
  const [step, setStep] = useState<'choose' | 'test' | 'saving'>('choose');

  const setRange = (next: MidiRange): void => {
    const usable = usableRange(next);
    setChoice({ type: nearestVoiceType(usable, type), range: usable });
  };
  const startTest = (): void => {
    if (voice.microphone.status !== 'on') voice.microphone.start();
    setStep('test');
  };
  const endTest = (found?: MidiRange): void => {
    own.microphone.stop();
    setStep('choose');
    setMeasured(found);
    if (found) setRange(found);
  };
  const save = (): void => {
    setStep('saving');
    void saveVoiceRange(type, range).then(onClose);
  };

  if (step === 'test') {
    return (
      <>
        <RangeTest voice={voice} onFound={endTest} onClose={() => endTest()} />
        <VoiceDialog voice={own} />
      </>
    );
  }
  const limits = {
    low: { min: RANGE_LIMITS.low, max: range.high - MIN_RANGE_SEMITONES },
    high: { min: range.low + MIN_RANGE_SEMITONES, max: RANGE_LIMITS.high },
  };
  return (
    <Dialog
      title={t('range.title')}
      description={t('range.text')}
      onClose={onClose}
      actions={
        <Button variant="primary" busy={step === 'saving'} onClick={save}>
          {t('range.save')}
        </Button>
      }
    >
      <div className={styles.form}>
        {measured && (
          <Alert tone="success">
            {t(measured.high - measured.low < MIN_RANGE_SEMITONES ? 'range.measured-narrow' : 'range.measured', {
              range: rangeLabel(measured),
            })}
          </Alert>
        )}
        <Button wide icon={Mic} onClick={startTest}>
          {t(measured ? 'range.test-again' : 'range.find')}
        </Button>
        <Select
          label={t('range.type')}
          value={type}
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.value as VocalRange;
            setChoice({ type: chosen, range: VOICE_RANGES[chosen] });
          }}
        >
          {VOCAL_RANGES.map((each) => (
            <option key={each} value={each}>
              {t(`range.types.${each}`)}
            </option>
          ))}
        </Select>
        {(['low', 'high'] as const).map((end) => (
          <Stepper
            key={end}
            label={t(`range.${end}.label`)}
            lessLabel={t(`range.${end}.less`)}
            moreLabel={t(`range.${end}.more`)}
            value={range[end]}
            valueText={midiLabel(range[end])}
            range={SLIDER_SCALE}
            onChange={(midi) => setRange({ ...range, [end]: clamp(midi, limits[end]) })}
          />
        ))}
      </div>
    </Dialog>
  );
}
