import type { MidiRange } from '@stavelight/shared/theory';
import { Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FreeTrace } from './free-trace';
import { midiLabel } from './pitch-text';
import styles from './range-dialog.module.css';
import { SteadyNote } from './steady-note';
import type { Voice } from './use-voice';
import { RANGE_LIMITS } from './voice-types';

export interface RangeTestProps {
  voice: Voice;
  onFound: (range: MidiRange) => void;
  onClose: () => void;
}

/** Asks for a low note, then a high one, and keeps the furthest that was held steady. */
export function RangeTest({ voice, onFound, onClose }: RangeTestProps): ReactElement {
  const { t } = useTranslation('training');
  const [steady] = useState(() => new SteadyNote());
  const [end, setEnd] = useState<keyof MidiRange>('low');
  const [found, setFound] = useState<Partial<MidiRange>>({});
  const note = found[end];

  const listen = (time: number, centre: number | undefined): void => {
    const held = steady.push(time, centre);
    if (held === undefined) return;
    // The low note may still be sounding when the second step opens.
    const isFurther =
      end === 'low' ? held < (found.low ?? Number.POSITIVE_INFINITY) : held > (found.high ?? (found.low ?? 0) + 1);
    if (isFurther) setFound({ ...found, [end]: held });
  };
  const next = (): void => {
    if (found.low !== undefined && found.high !== undefined) onFound({ low: found.low, high: found.high });
    else setEnd('high');
  };

  return (
    <Dialog
      title={t(`range.test.${end}.title`)}
      description={t(`range.test.${end}.text`)}
      onClose={onClose}
      actions={
        <>
          <Button disabled={note === undefined} onClick={() => setFound({ ...found, [end]: undefined })}>
            {t('range.test.again')}
          </Button>
          <Button variant="primary" disabled={note === undefined} onClick={next}>
            {t(`range.test.${end}.next`)}
          </Button>
        </>
      }
    >
      <FreeTrace
        voice={voice}
        view={RANGE_LIMITS}
        lanes={[found.low, found.high].flatMap((midi) =>
          midi === undefined ? [] : [{ midi, cents: 60, tone: 'right' }],
        )}
        onCentre={listen}
      />
      <p role="status" className={styles.found}>
        {note === undefined ? t('range.test.waiting') : t(`range.test.${end}.found`, { note: midiLabel(note) })}
      </p>
    </Dialog>
  );
}
