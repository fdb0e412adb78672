import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './progress.module.css';

export function Card({ title, aside, children }: { title: string; aside?: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.card}>
      <div className={styles.cardHeader}>
        <h2 id={id}>{title}</h2>
        {aside && <p>{aside}</p>}
      </div>
      {children}
    </section>
  );
}
