import type { WarmUpExercise } from '@stavelight/shared/contract';
import { type Key, keyTonic } from '@stavelight/shared/theory';
import { IconButton } from '@stavelight/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { noteText } from '../../common/note-names';
import styles from './practice.module.css';

export interface ExerciseHeadingProps {
  exercise: WarmUpExercise;
  /** After transposing. */
  shownKey: Key;
  index: number;
  count: number;
  onGo: (index: number) => void;
}

export function ExerciseHeading({ exercise, shownKey, index, count, onGo }: ExerciseHeadingProps): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'practice' });
  const { figure, hand, syllable } = exercise;
  const tonic = noteText(keyTonic(shownKey));
  const name = 'chord' in figure ? t(`chords.${figure.chord}`, { tonic }) : t(`scales.${figure.scale}`, { tonic });
  const shape = t(`shapes.${figure.shape}`);
  const facts = syllable
    ? [t('from-key', { name }), t(syllable === 'mm' ? 'hum' : 'on-syllable', { syllable })]
    : [shape, figure.octaves > 1 && t('octaves', { count: figure.octaves }), hand && t(`hands.${hand}`)];

  return (
    <div className={styles.heading}>
      <IconButton
        icon={ChevronLeft}
        label={t('previous-exercise')}
        disabled={index === 0}
        onClick={() => onGo(index - 1)}
      />
      <div aria-live="polite" aria-atomic>
        <p className={styles.place}>{t('place', { number: index + 1, count })}</p>
        <h2>{syllable ? shape : name}</h2>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <IconButton
        icon={ChevronRight}
        label={t('next-exercise')}
        disabled={index === count - 1}
        onClick={() => onGo(index + 1)}
      />
    </div>
  );
}
