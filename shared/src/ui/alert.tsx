import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './alert.module.css';
import { classNames } from './class-names';

export type Tone = 'info' | 'success' | 'warning' | 'error';

const ICONS: Record<Tone, LucideIcon> = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

export interface AlertProps {
  tone?: Tone;
  title?: string;
  icon?: LucideIcon;
  /** A button at the end of the row. */
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Alert({ tone = 'info', title, icon, action, className, children }: AlertProps): ReactElement {
  const Icon = icon ?? ICONS[tone];
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} className={classNames(styles.alert, styles[tone], className)}>
      <Icon aria-hidden size={20} className={styles.icon} />
      <div className={styles.text}>
        {title && <p className={styles.title}>{title}</p>}
        {children}
      </div>
      {action}
    </div>
  );
}
