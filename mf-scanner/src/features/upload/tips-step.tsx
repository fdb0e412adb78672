import { classNames, VisuallyHidden } from '@stavelight/shared/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PagePicture } from '../../common/page-picture';
import styles from './tips-step.module.css';

const EXAMPLES = ['straight', 'angled', 'shadow', 'cropped'];

export function TipsStep(): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <>
      <ul className={styles.examples}>
        {EXAMPLES.map((example) => {
          const good = example === 'straight';
          const Mark = good ? Check : X;
          return (
            <li key={example}>
              <div className={classNames(styles.photo, styles[example])}>
                <PagePicture className={styles.page} />
                <Mark aria-hidden strokeWidth={3} className={classNames(styles.mark, good && styles.good)} />
              </div>
              <VisuallyHidden>{t(good ? 'upload.tips.good' : 'upload.tips.bad')}</VisuallyHidden>{' '}
              {t(`upload.tips.${example}`)}
            </li>
          );
        })}
      </ul>
      <p className={styles.text}>{t('upload.tips.text')}</p>
    </>
  );
}
