import { type EarOption, type EarQuestion, rightOption, soundToScore } from '@stavelight/shared/contract';
import { SmallStaff, useMusicNames } from '@stavelight/shared/notation';
import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { itemLabel } from '../../common/item-label';
import styles from './ear.module.css';
import { essence, noteNames } from './sounds';

interface Props {
  question: EarQuestion;
  chosen: EarOption;
}

/** What was played: by name, on a staff, and after a mistake with what to listen for. */
export function Reveal({ question, chosen }: Props): ReactElement {
  const { t } = useTranslation('training');
  const names = useMusicNames();
  const { category, style, inversion, bar } = question;
  const { value, sound } = rightOption(question);
  const score = useMemo(() => soundToScore(essence(rightOption(question).sound), question.key), [question]);
  const notes = noteNames(sound);
  const Icon = chosen.is_correct ? CircleCheck : CircleX;
  const facts = [
    notes.join(' '),
    category === 'intervals' && value !== 'P1' && t(`ear.facts.${style}`),
    inversion && t(`ear.facts.inversion-${inversion}`),
    bar !== undefined && names.bar(bar),
  ];
  const cue = t(`ear.cues.${category}.${value}`, { defaultValue: '', context: style });

  return (
    <>
      <p className={styles.verdict}>
        <Icon aria-hidden size={22} />
        {t(chosen.is_correct ? 'ear.right' : 'ear.wrong', { name: itemLabel(t, category, value) })}
      </p>
      <SmallStaff score={score} label={t('ear.staff')} display={{ zoom: 0.9 }} />
      <p className={styles.notes}>{facts.filter(Boolean).join(' · ')}</p>
      {!chosen.is_correct && cue && <p className={styles.cue}>{cue}</p>}
      {chosen.is_correct && question.is_review && <p className={styles.cue}>{t('ear.recovered')}</p>}
    </>
  );
}
