import { useServerConfig } from '@stavelight/shared/runtime';
import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint } from '../../common/tool-page';
import styles from './hub-screen.module.css';

/** Only what the operator has listed and answers for. */
export function OtherSites(): ReactElement | null {
  const { t } = useTranslation('tools');
  const links = useServerConfig()?.tool_links;
  if (!links?.length) return null;
  return (
    <section className={styles.others}>
      <h2>{t('hub.others.title')}</h2>
      <Hint>{t('hub.others.hint')}</Hint>
      <ul>
        {links.map(({ name, url }) => (
          <li key={`${name} ${url}`}>
            <a href={url} target="_blank" rel="noreferrer">
              <span>
                <strong>{name}</strong>
                {new URL(url).host}
              </span>
              <ExternalLink aria-hidden size={16} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
