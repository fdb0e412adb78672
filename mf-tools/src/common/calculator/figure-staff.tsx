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

export function FigureStaff({ figure: { notes, endsTogether, key }, step }: FigureStaffProps): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  // Compared by value, so that the staff is not drawn again for every step that sounds.
  const music = JSON.stringify({ notes, endsTogether, key });
  const score = useMemo(() => scoreOf(JSON.parse(music) as FigureStaffProps['figure']), [music]);
  const noteColors = useMemo(() => {
    if (step === undefined) return undefined;
    const place = step < notes.length ? { bar: 0, event: step } : { bar: 1, event: 0 };
    return new Map([[noteKey({ part: 0, staff: 0, voice: 0, ...place }), 'var(--color-brand)']]);
  }, [step, notes.length]);

  const label = t('calculator.staff', { notes: notes.map((note) => names.pitch(note)).join(', ') });
  return (
    <div className={styles.staff}>
      <SmallStaff {...{ score, label, noteColors }} />
    </div>
  );
}
