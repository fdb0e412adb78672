import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '../../common/format-day';
import styles from './articles.module.css';

export function ArticleDate({ date }: { date: string }): ReactElement {
  const { i18n } = useTranslation('marketing');
  return (
    <time dateTime={date} className={styles.date}>
      {formatDay(date, i18n.language)}
    </time>
  );
}
