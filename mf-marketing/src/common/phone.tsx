import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './phone.module.css';
import { pictureUrl } from './pictures';

export const SCREEN_SIZE = { width: 540, height: 1050 };

interface Props {
  /** A scene of `e2e/screenshots`, which also names its description. */
  screenshot: string;
  /** For the picture that a page opens with. Any other is fetched as it comes near. */
  isFirst?: boolean;
}

/** A screenshot of the app in the visitor's language and theme, in a phone's frame. */
export function Phone({ screenshot, isFirst }: Props): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  const url = (theme: string): string => pictureUrl(i18n.language, `${screenshot}-${theme}.webp`);
  return (
    <picture className={styles.phone}>
      <source media="(prefers-color-scheme: dark)" srcSet={url('dark')} />
      <img
        {...SCREEN_SIZE}
        loading={isFirst ? undefined : 'lazy'}
        fetchPriority={isFirst ? 'high' : undefined}
        src={url('light')}
        alt={t(`topics.screenshots.${screenshot}`)}
      />
    </picture>
  );
}
