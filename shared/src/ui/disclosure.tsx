import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './disclosure.module.css';

/** A heading that unfolds its text, also without a script. Several in a row have lines between them. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className={styles.disclosure}>
      <summary>
        {title}
        <ChevronDown aria-hidden size={18} />
      </summary>
      <p>{children}</p>
    </details>
  );
}
