import type { Profile } from '@stavelight/shared/contract';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './profile.module.css';

export interface SectionProps {
  user: Profile;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.section}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A name and a line about it, with a button at the end. */
export function Row({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.row}>
      <p>
        <strong>{title}</strong> {text}
      </p>
      {children}
    </div>
  );
}
