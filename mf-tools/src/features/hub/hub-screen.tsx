import { paths } from '@stavelight/shared/contract';
import { platform, useServerConfig } from '@stavelight/shared/runtime';
import { AppBanner } from '@stavelight/shared/ui';
import {
  AudioWaveform,
  ChartNoAxesColumnIncreasing,
  Gauge,
  type LucideIcon,
  Metronome,
  MoveVertical,
  Piano,
  ScanLine,
} from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ToolPage } from '../../common/tool-page';
import { countOpen } from './count-open';
import styles from './hub-screen.module.css';
import { OtherSites } from './other-sites';

const TOOLS: { id: keyof typeof paths; icon: LucideIcon }[] = [
  { id: 'tuner', icon: Gauge },
  { id: 'metronome', icon: Metronome },
  { id: 'looper', icon: AudioWaveform },
  { id: 'chords', icon: Piano },
  { id: 'scales', icon: ChartNoAxesColumnIncreasing },
  { id: 'intervals', icon: MoveVertical },
  ...(platform.isNative ? [{ id: 'scanner' as const, icon: ScanLine }] : []),
];

export function HubScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const storeLinks = useServerConfig()?.store_links;
  useEffect(countOpen, []);
  return (
    <ToolPage topic="hub" lead={t('hub.description')}>
      <ul className={styles.tools}>
        {TOOLS.map(({ id, icon: Icon }) => (
          <li key={id}>
            <Link to={paths[id]} className={styles.tool}>
              <span className={styles.icon}>
                <Icon aria-hidden />
              </span>
              <h2>{t(`${id}.title`)}</h2>
              <p>{t(`${id}.summary`)}</p>
            </Link>
          </li>
        ))}
      </ul>
      {!platform.isNative && <AppBanner links={storeLinks} />}
      <OtherSites />
    </ToolPage>
  );
}
