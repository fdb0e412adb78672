import { paths } from '@stavelight/shared/contract';
import { openOverlay } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { Camera, Ear, LibraryBig, MicVocal, SlidersVertical, Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { View } from '../routing/table';
import styles from './navigation-bar.module.css';

/** One entry for each area of the product. */
const DESTINATIONS = [
  { area: 'ear', to: paths.earProgress, icon: Ear },
  { area: 'vocal', to: paths.vocalProgress, icon: MicVocal },
  { area: 'practice', to: paths.practiceProgress, icon: Timer },
  { area: 'scanner', to: paths.scanner, icon: LibraryBig },
  { area: 'tools', to: paths.tools, icon: SlidersVertical },
] as const;

/** Part of the top bar in a wide window; along the bottom on a phone, where the library's scan button floats above it. */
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
      {area === 'scanner' && (
        <Button
          variant="primary"
          icon={Camera}
          className={styles.scan}
          onClick={() => openOverlay('scanner/upload', {})}
        >
          {t('actions.scan')}
        </Button>
      )}
    </nav>
  );
}
