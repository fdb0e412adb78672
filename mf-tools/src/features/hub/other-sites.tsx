import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint } from '../../common/tool-page';
import styles from './hub-screen.module.css';

const SITES = {
  'vocal-remover': 'https://vocalremover.org/',
  pitch: 'https://vocalremover.org/pitch',
  'key-finder': 'https://vocalremover.org/key-bpm-finder',
  transcription: 'https://basicpitch.spotify.com/',
};

export function OtherSites(): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <section className={styles.others}>
      <h2>{t('hub.others.title')}</h2>
      <Hint>{t('hub.others.hint')}</Hint>
      <ul>
        {Object.entries(SITES).map(([id, address]) => (
          <li key={id}>
            <a href={address} target="_blank" rel="noreferrer">
              <span>
                <strong>{t(`hub.others.${id}`)}</strong>
                {new URL(address).host}
              </span>
              <ExternalLink aria-hidden size={16} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
