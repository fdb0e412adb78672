import { classNames } from '@stavelight/shared/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './best-practice.module.css';
import page from './page.module.css';
import angled from './photos/angled.webp';
import blurred from './photos/blurred.webp';
import cropped from './photos/cropped.webp';
import shadow from './photos/shadow.webp';
import straight from './photos/straight.webp';
import typeset from './photos/typeset.webp';

const GROUPS = [
  { name: 'good', icon: Check, photos: { typeset, straight } },
  { name: 'bad', icon: X, photos: { angled, shadow, blurred, cropped } },
];

/** Good and bad pictures of one page, each with what to learn from it. */
export function BestPractice(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <div className={styles.frame}>
      <ul className={styles.examples}>
        {GROUPS.flatMap(({ name, icon: Icon, photos }) =>
          Object.entries(photos).map(([key, url]) => (
            <li key={key} className={styles.example}>
              <span className={classNames(styles.verdict, name === 'good' && styles.good)}>
                <Icon aria-hidden size={14} strokeWidth={3} />
                {t(`photos.${name}`)}
              </span>
              <img src={url} alt="" width={360} height={450} loading="lazy" />
              <h3>{t(`photos.${key}.title`)}</h3>
              <p className={page.muted}>{t(`photos.${key}.text`)}</p>
            </li>
          )),
        )}
      </ul>
    </div>
  );
}
