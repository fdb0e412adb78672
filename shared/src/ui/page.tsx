import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './page.module.css';

export interface PageProps {
  /** The screen's `h1`. */
  title: string;
  /** A sentence below the title. */
  lead?: string;
  /** Buttons at the end of the title's row. */
  actions?: ReactNode;
  /** For one column of text or cards. */
  narrow?: boolean;
  className?: string;
  children?: ReactNode;
}

/** The margins and heading of an ordinary screen, so that the title stays in place from one to the next. */
export function Page({ title, lead, actions, narrow, className, children }: PageProps): ReactElement {
  return (
    <div className={classNames(styles.page, narrow && styles.narrow, className)}>
      <div>
        <div className={styles.title}>
          <h1>{title}</h1>
          {actions}
        </div>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {children}
    </div>
  );
}
