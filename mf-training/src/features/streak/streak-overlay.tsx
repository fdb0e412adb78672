import { formatDay } from '@stavelight/shared/i18n';
import { type OverlayProps, openOverlay } from '@stavelight/shared/runtime';
import { Button, Confetti, Dialog, VisuallyHidden } from '@stavelight/shared/ui';
import { Check, Flame, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './streak.module.css';

export function StreakOverlay({ streak, onClose }: OverlayProps<'training/streak'>): ReactElement {
  const { t, i18n } = useTranslation('training');
  const { total, longest, week } = streak.combined;
  const isDone = week.some((day) => day.is_current && day.is_checked);
  function challenge(): void {
    onClose();
    openOverlay('training/challenge', { streakDays: total });
  }

  return (
    <Dialog
      title={t('streak.title', { count: total })}
      onClose={onClose}
      actions={
        <>
          <Button icon={Share2} onClick={challenge}>
            {t('challenge.title')}
          </Button>
          <Button data-autofocus variant="primary" onClick={onClose}>
            {t('streak.continue')}
          </Button>
        </>
      }
    >
      {total > 0 && <Confetti />}
      <div className={styles.sheet}>
        <Flame aria-hidden className={styles.flame} data-lit={total > 0 || undefined} />
        <ol aria-label={t('streak.week')} className={styles.week}>
          {week.map(({ date, is_checked, is_current }) => (
            <li key={date} aria-current={is_current ? 'date' : undefined} data-checked={is_checked || undefined}>
              {formatDay(date, i18n.language, { weekday: 'short' })}
              <span className={styles.dot}>{is_checked && <Check aria-hidden size={18} strokeWidth={3} />}</span>
              {is_checked && <VisuallyHidden>{t('streak.trained')}</VisuallyHidden>}
            </li>
          ))}
        </ol>
        <p>{t(isDone ? 'streak.done' : total > 0 ? 'streak.open' : 'streak.none')}</p>
        {longest > total && <p>{t('streak.longest', { count: longest })}</p>}
      </div>
    </Dialog>
  );
}
