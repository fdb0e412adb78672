import { output } from '@stavelight/shared/runtime';
import { Alert, Page } from '@stavelight/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './tool-page.module.css';

export interface ToolPageProps {
  /** Where the page's title and description are in the messages. */
  topic: string;
  lead?: string;
  children: ReactNode;
}

export function ToolPage({ topic, lead, children }: ToolPageProps): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <Page title={t(`${topic}.title`)} lead={lead}>
      <title>{t('page-title', { title: t(`${topic}.title`) })}</title>
      <meta name="description" content={t(`${topic}.description`)} />
      <meta name="keywords" content={t(`${topic}.keywords`)} />
      {!output.isSupported() && <Alert tone="error">{t('unsupported')}</Alert>}
      {children}
    </Page>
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

/** Controls side by side, sharing the width. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.hint}>{children}</p>;
}
