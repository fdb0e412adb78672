import { noteKey, SmallStaff } from '@stavelight/shared/notation';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../note-names';
import styles from './calculator.module.css';
import { type Figure, scoreOf } from './figure';

export interface FigureStaffProps {
  figure: Pick<Figure, 'notes' | 'endsTogether' | 'key'>;
  /** The step being heard. */
  step: number | undefined;
}

/** More notes would make one line too small to read on a phone. */
const MAX_NOTES_IN_A_LINE = 8;

export function FigureStaff({ figure, step = -1 }: FigureStaffProps): ReactElement {
  const { notes } = figure;
  const half = Math.ceil(notes.length / 2);
  return (
    <div className={styles.staff}>
      {figure.endsTogether || notes.length <= MAX_NOTES_IN_A_LINE ? (
        <Line figure={figure} step={step} />
      ) : (
        <>
          <Line figure={{ ...figure, notes: notes.slice(0, half) }} step={step < half ? step : -1} />
          <Line figure={{ ...figure, notes: notes.slice(half) }} step={step - half} />
        </>
      )}
    </div>
  );
}

/** A negative step colours nothing. */
function Line({ figure: { notes, endsTogether, key }, step = -1 }: FigureStaffProps): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  // Compared by value, so that the staff is not drawn again for every step that sounds.
  const music = JSON.stringify({ notes, endsTogether, key });
  const score = useMemo(() => scoreOf(JSON.parse(music) as FigureStaffProps['figure']), [music]);
  const noteColors = useMemo(() => {
    if (step < 0) return undefined;
    const place = step < notes.length ? { bar: 0, event: step } : { bar: 1, event: 0 };
    return new Map([[noteKey({ part: 0, staff: 0, voice: 0, ...place }), 'var(--color-brand)']]);
  }, [step, notes.length]);

  const label = t('calculator.staff', { notes: notes.map((note) => names.pitch(note)).join(', ') });
  return <SmallStaff {...{ score, label, noteColors }} />;
}
