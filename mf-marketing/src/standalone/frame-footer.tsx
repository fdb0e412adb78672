import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './frame.module.css';

const YEAR = new Date().getFullYear();

export function FrameFooter(): ReactElement {
  const { t } = useTranslation('common');
  return <footer className={styles.footer}>{t('bars.footer', { year: YEAR })}</footer>;
}
