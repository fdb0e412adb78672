import { HELP_TABS, paths } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './frame.module.css';

/** Without a script the help's tabs cannot be pressed, so each is a link to the page with that tab open. */
export function HelpLinks(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <nav aria-label={t('help.topics')} className={styles.strip}>
      {HELP_TABS.map((tab) => (
        <Link key={tab} to={`${paths.help}?tab=${tab}`}>
          {t(`help.${tab}.tab`)}
        </Link>
      ))}
    </nav>
  );
}
