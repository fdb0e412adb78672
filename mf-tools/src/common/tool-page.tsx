import { output } from '@stavelight/shared/runtime';
import { Alert, classNames } from '@stavelight/shared/ui';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './tool-page.module.css';

export interface ToolPageProps {
  /** Where the page's title and description are in the messages. */
  topic: string;
  children: ReactNode;
}

export function ToolPage({ topic, children }: ToolPageProps): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <div className={styles.page}>
      <title>{t('page-title', { title: t(`${topic}.title`) })}</title>
      <meta name="description" content={t(`${topic}.description`)} />
      <meta name="keywords" content={t(`${topic}.keywords`)} />
      <h1>{t(`${topic}.title`)}</h1>
      {!output.isSupported() && <Alert tone="error">{t('unsupported')}</Alert>}
      {children}
    </div>
  );
}

/** The tool itself, and its settings beside it or, on a phone, below it. */
export function Workbench({ tool, children }: { tool: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.workbench}>
      <div className={styles.tool}>{tool}</div>
      <div className={styles.settings}>{children}</div>
    </div>
  );
}

export function Card({ title, className, children, ...rest }: ComponentProps<'section'>): ReactElement {
  const id = useId();
  return (
    <section className={classNames(styles.card, className)} aria-labelledby={title && id} {...rest}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

/** Controls side by side, sharing the width. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.hint}>{children}</p>;
}
