import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './newsletter.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  /** It replaces the button that was pressed, so its heading takes the focus and is read out. */
  isAnswer?: boolean;
  children: ReactNode;
}

export function Panel({ icon: Icon, title, text, isAnswer, children }: Props): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isAnswer) heading.current?.focus();
  }, [isAnswer]);
  return (
    <div className={styles.panel}>
      <Icon aria-hidden size={40} strokeWidth={1.5} className={styles.icon} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <p className={styles.text}>{text}</p>
      {children}
    </div>
  );
}
