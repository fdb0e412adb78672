import { paths } from '@stavelight/shared/contract';
import { platform, useServerConfig } from '@stavelight/shared/runtime';
import { AppBanner, TOOL_ICONS } from '@stavelight/shared/ui';
import { ScanLine } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ToolPage } from '../../common/tool-page';
import { countOpen } from './count-open';
import styles from './hub-screen.module.css';
import { OtherSites } from './other-sites';

const ICONS = { ...TOOL_ICONS, ...(platform.isNative && { scanner: ScanLine }) };

export function HubScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const storeLinks = useServerConfig()?.store_links;
  useEffect(countOpen, []);
  return (
    <ToolPage topic="hub" lead={t('hub.description')}>
      <ul className={styles.tools}>
        {Object.entries(ICONS).map(([id, Icon]) => (
          <li key={id}>
            <Link to={paths[id as keyof typeof ICONS]} className={styles.tool}>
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
