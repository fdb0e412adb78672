import { type ReactElement, useEffect, useRef } from 'react';
import styles from './onboarding.module.css';

/** The address's path stays the same from stage to stage, so each one takes the focus and the scroll position itself. */
export function Heading({ title, text }: { title: string; text?: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={styles.heading}>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {text && <p>{text}</p>}
    </div>
  );
}

export function Illustration({ src, alt = '' }: { src: string; alt?: string }): ReactElement {
  return <img className={styles.illustration} width={320} height={220} {...{ src, alt }} />;
}
