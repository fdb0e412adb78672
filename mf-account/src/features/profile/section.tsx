import type { Profile } from '@stavelight/shared/contract';
import type { ReactElement, ReactNode } from 'react';
import styles from './profile.module.css';

export interface SectionProps {
  user: Profile;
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
