import { classNames, VisuallyHidden } from '@stavelight/shared/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import angled from './tips/angled.webp';
import blurred from './tips/blurred.webp';
import cropped from './tips/cropped.webp';
import shadow from './tips/shadow.webp';
import straight from './tips/straight.webp';
import typeset from './tips/typeset.webp';
import styles from './tips-step.module.css';

const EXAMPLES = { straight, typeset, angled, shadow, blurred, cropped };
const GOOD = ['straight', 'typeset'];

export function TipsStep(): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <>
      <p className={styles.text}>{t('upload.tips.text')}</p>
      <ul className={styles.examples}>
        {Object.entries(EXAMPLES).map(([name, url]) => {
          const good = GOOD.includes(name);
          const Mark = good ? Check : X;
          return (
            <li key={name} className={classNames(styles.example, good && styles.good)}>
              <img src={url} alt="" className={styles.photo} />
              <Mark aria-hidden strokeWidth={3} className={styles.mark} />
              <VisuallyHidden>{t(good ? 'upload.tips.good' : 'upload.tips.bad')}</VisuallyHidden>{' '}
              {t(`upload.tips.${name}`)}
            </li>
          );
        })}
      </ul>
    </>
  );
}
