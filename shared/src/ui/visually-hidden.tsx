import type { ComponentProps, ReactElement } from 'react';
import styles from './visually-hidden.module.css';

/** Text for screen readers only. */
export function VisuallyHidden(props: Omit<ComponentProps<'span'>, 'className'>): ReactElement {
  return <span className={styles.hidden} {...props} />;
}
