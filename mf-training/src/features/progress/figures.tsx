import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

export interface Figure {
  /** Its label is under `progress.figures`. */
  name: string;
  value: number | null;
  unit: 'percent' | 'minutes' | 'seconds' | 'days';
  tone?: string | null;
}

/** A widget's figures. A missing one is a dash. */
export function Figures({ figures, level }: { figures: Figure[]; level?: string }): ReactElement {
  const { t } = useTranslation('training');
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, value, unit, tone }) => (
        <div key={name}>
          <dt>{t(`progress.figures.${name}`)}</dt>
          <dd data-tone={tone}>
            {value === null ? '–' : t(`units.${unit}`, unit === 'days' ? { count: value } : { value })}
          </dd>
        </div>
      ))}
      {level && (
        <div>
          <dt>{t('progress.figures.level')}</dt>
          <dd>{level}</dd>
        </div>
      )}
    </dl>
  );
}
