import type { ReactElement } from 'react';
import styles from './spinner.module.css';

/** Decoration only: the control or view around it says what is happening. */
export function Spinner(): ReactElement {
  return <span className={styles.spinner} aria-hidden />;
}
