import type { TrainingArea } from '@stavelight/shared/contract';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from './card';
import styles from './progress.module.css';

export function Tutorial({ area }: { area: TrainingArea }): ReactElement {
  const { t } = useTranslation('training');
  const topics = t(`tutorials.${area}`, { returnObjects: true }) as { title: string; text: string }[];
  return (
    <Card title={t('tutorials.title')}>
      <div className={styles.tutorial}>
        {topics.map(({ title, text }) => (
          <details key={title}>
            <summary>
              {title}
              <ChevronDown aria-hidden size={18} />
            </summary>
            <p>{text}</p>
          </details>
        ))}
      </div>
    </Card>
  );
}
