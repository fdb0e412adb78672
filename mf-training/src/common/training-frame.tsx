import { ConfirmDialog, IconButton, Progress } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './training-frame.module.css';
import type { Exit } from './use-exit';

export interface TrainingFrameProps {
  /** The screen's `h1`, such as "Intervals · Beginner". */
  title: string;
  exit: Exit;
  /** Counted from 1. */
  step?: { number: number; count: number };
  /** Controls at the end of the top row. */
  tools?: ReactNode;
  /** Buttons that stay at the bottom of a phone's screen. */
  footer?: ReactNode;
  /** For notation. */
  wide?: boolean;
  children: ReactNode;
}

/** The page of a test or session, which has none of the app's bars. */
export function TrainingFrame({ title, exit, step, tools, footer, wide, children }: TrainingFrameProps): ReactElement {
  const { t } = useTranslation('training');
  const kind = exit.area === 'practice' ? 'session' : 'test';
  return (
    <div className={styles.frame} data-wide={wide || undefined}>
      <div className={styles.top}>
        <IconButton icon={X} label={t('common:actions.close')} onClick={exit.request} />
        <h1>{title}</h1>
        {step && <span className={styles.count}>{t('frame.count', step)}</span>}
        {tools}
      </div>
      {step && <Progress label={t('frame.progress', step)} percent={(100 * step.number) / step.count} />}
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
      {exit.isAsking && (
        <ConfirmDialog
          destructive
          title={t(`frame.leave-${kind}.title`)}
          description={t(`frame.leave-${kind}.text`)}
          confirmLabel={t('frame.leave')}
          onConfirm={() => exit.leave()}
          onClose={exit.stay}
        />
      )}
    </div>
  );
}
