import { type ComponentProps, type ReactElement, useId } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names';

export interface CardProps extends ComponentProps<'section'> {
  /** Its `h2`, which also names it for screen readers. */
  title?: string;
  /** A few words at the end of the title's row. */
  aside?: string;
}

export function Card({ title, aside, className, children, ...rest }: CardProps): ReactElement {
  const id = useId();
  return (
    <section className={classNames(styles.card, className)} aria-labelledby={title && id} {...rest}>
      {title && (
        <div className={styles.header}>
          <h2 id={id}>{title}</h2>
          {aside && <p>{aside}</p>}
        </div>
      )}
      {children}
    </section>
  );
}
