import { paths } from '@stavelight/shared/contract';
import { platform } from '@stavelight/shared/runtime';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './legal-links.module.css';

/** On the web these open in a new tab, so that a half-filled form or an open dialog stays as it is. */
export function LegalLinks({ lead }: { lead?: string }): ReactElement {
  const { t } = useTranslation('account');
  const target = platform.isNative ? undefined : '_blank';
  return (
    <p className={styles.legal}>
      {lead && <span>{lead}</span>}
      <Link to={paths.termsOfService} target={target}>
        {t('legal.terms')}
      </Link>
      <Link to={paths.privacyPolicy} target={target}>
        {t('legal.privacy')}
      </Link>
    </p>
  );
}
