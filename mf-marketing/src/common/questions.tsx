import { LIMITS } from '@stavelight/shared/contract';
import { Disclosure } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import styles from './questions.module.css';
import { useEntries } from './use-entries';

const VALUES = { pages: LIMITS.maxPages, files: LIMITS.maxFiles, megabytes: LIMITS.maxFileBytes / 1024 ** 2 };

/** The questions under a message key. They open and close without a script. */
export function Questions({ messages }: { messages: string }): ReactElement {
  const entries = useEntries<{ question: string; answer: string }>(messages, VALUES);
  return (
    <div className={styles.questions}>
      {entries.map(([key, { question, answer }]) => (
        <Disclosure key={`${messages}.${key}`} title={question}>
          {answer}
        </Disclosure>
      ))}
    </div>
  );
}
