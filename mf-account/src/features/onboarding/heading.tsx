import type { ReactElement } from 'react';
import { usePageHeading } from '../../common/use-page-heading';
import styles from './onboarding.module.css';

export function Heading({ title, text }: { title: string; text?: string }): ReactElement {
  const heading = usePageHeading();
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
