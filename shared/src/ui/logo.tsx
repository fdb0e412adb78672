import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './logo.module.css';

/** A lit note on a staff, and the name. `shell/public/icon.svg` is the same mark. */
export function Logo(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <span className={styles.logo}>
      <svg aria-hidden width="32" height="32" viewBox="0 0 32 32">
        <rect width="32" height="32" rx="9" fill="var(--color-brand)" />
        <path d="M0 8h32M0 12h32M0 16h32M0 20h32M0 24h32" stroke="#fff" strokeOpacity=".3" />
        <ellipse cx="13.6" cy="22" rx="5" ry="3.7" transform="rotate(-22 13.6 22)" fill="#fff" />
        <path d="M16.5 21V5.5c1.2 0 2 .6 2.6 1.9 1.3 2.7 6 4 3.9 10-.3-3.4-2-5-4.6-5.7V21z" fill="#fff" />
      </svg>
      {t('product')}
    </span>
  );
}
