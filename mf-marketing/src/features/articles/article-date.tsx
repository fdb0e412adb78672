import { formatDay } from '@stavelight/shared/i18n';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './articles.module.css';

export function ArticleDate({ date }: { date: string }): ReactElement {
  const { i18n } = useTranslation('marketing');
  return (
    <time dateTime={date} className={styles.date}>
      {formatDay(date.slice(0, 10), i18n.language)}
    </time>
  );
}
