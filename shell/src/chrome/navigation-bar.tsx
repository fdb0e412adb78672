import { paths } from '@stavelight/shared/contract';
import { openOverlay } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { Camera, LibraryBig } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { View } from '../routing/table';
import styles from './navigation-bar.module.css';

/** One entry for each area of the product. */
const DESTINATIONS = [{ area: 'scanner', to: paths.scanner, icon: LibraryBig }] as const;

/** Part of the top bar in a wide window; along the bottom, with the scan button, on a phone. */
export function NavigationBar({ area }: Pick<View, 'area'>): ReactElement {
  const { t } = useTranslation('common');
  return (
    <nav aria-label={t('bars.navigation')} className={styles.bar}>
      {DESTINATIONS.map(({ area: name, to, icon: Icon }) => (
        <Link key={name} to={to} className={styles.link} aria-current={name === area ? 'page' : undefined}>
          <Icon aria-hidden size={20} />
          {t(`areas.${name}.tab`)}
        </Link>
      ))}
      <Button variant="primary" icon={Camera} className={styles.scan} onClick={() => openOverlay('scanner/upload', {})}>
        {t('actions.scan')}
      </Button>
    </nav>
  );
}
