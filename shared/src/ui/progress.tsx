import type { ReactElement } from 'react';
import styles from './progress.module.css';

export interface ProgressProps {
  label: string;
  /** 0 to 100; leave it out while the amount of work is unknown. */
  percent?: number;
}

export function Progress({ label, percent }: ProgressProps): ReactElement {
  const known = percent !== undefined;
  return (
    <div
      role="progressbar"
      className={styles.track}
      aria-label={label}
      aria-valuenow={known ? Math.round(percent) : undefined}
    >
      <div className={known ? styles.fill : styles.sweep} style={known ? { width: `${percent}%` } : undefined} />
    </div>
  );
}
