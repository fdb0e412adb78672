import type { TrainingArea } from '@stavelight/shared/contract';
import { Card, Disclosure } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

export function Tutorial({ area }: { area: TrainingArea }): ReactElement {
  const { t } = useTranslation('training');
  const topics = t(`tutorials.${area}`, { returnObjects: true }) as { title: string; text: string }[];
  return (
    <Card title={t('tutorials.title')}>
      <div className={styles.tutorial}>
        {topics.map(({ title, text }) => (
          <Disclosure key={title} title={title}>
            {text}
          </Disclosure>
        ))}
      </div>
    </Card>
  );
}
