import { type EarQuestion, type RecordedAnswer, rightOption } from '@stavelight/shared/contract';
import { IconButton } from '@stavelight/shared/ui';
import { Ear } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { itemLabel } from '../../common/item-label';
import { useSound } from '../../common/use-sound';
import styles from './ear.module.css';
import { playBoth } from './sounds';

/** The questions that were missed, to be heard once more. */
export function Mistakes({
  questions,
  answers,
}: {
  questions: EarQuestion[];
  answers: RecordedAnswer[];
}): ReactElement | null {
  const { t } = useTranslation('training');
  const player = useSound();
  const missed = questions.flatMap((question, index) => {
    const chosen = question.options.find(({ value }) => value === answers[index]?.answer);
    return chosen && !chosen.is_correct ? [{ question, chosen }] : [];
  });
  if (missed.length === 0) return null;

  return (
    <section className={styles.mistakes}>
      <h3>{t('ear.mistakes')}</h3>
      <ul>
        {missed.map(({ question, chosen }) => {
          const { id, category } = question;
          const right = rightOption(question).value;
          const [name, other] = [right, chosen.value].map((value) => itemLabel(t, category, value));
          const isSounding = (value: string): true | undefined =>
            player.sounding?.name === `${id} ${value}` || undefined;
          return (
            <li key={id}>
              <p>
                <b data-sounding={isSounding(right)}>{name}</b>
                <small data-sounding={isSounding(chosen.value)}>
                  {t('ear.you-chose', { category: t(`categories.${category}`), name: other })}
                </small>
              </p>
              <IconButton
                icon={Ear}
                label={t('ear.hear-these', { name, other })}
                onClick={() => void playBoth(player, question, chosen, `${id} `)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
