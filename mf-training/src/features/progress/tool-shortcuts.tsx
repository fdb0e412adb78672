import { paths, type TrainingArea } from '@stavelight/shared/contract';
import { ButtonLink, Card, TOOL_ICONS } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

const TOOLS: Record<TrainingArea, (keyof typeof TOOL_ICONS)[]> = {
  ear: ['intervals', 'scales', 'chords', 'tuner'],
  vocal: ['tuner', 'intervals', 'chords', 'looper'],
  practice: ['metronome', 'tuner', 'scales', 'looper'],
};

export function ToolShortcuts({ area }: { area: TrainingArea }): ReactElement {
  const { t } = useTranslation('training');
  return (
    <Card title={t('progress.tools.title')}>
      <div className={styles.tools}>
        {TOOLS[area].map((tool) => (
          <ButtonLink key={tool} to={paths[tool]} icon={TOOL_ICONS[tool]}>
            {t(`progress.tools.${tool}`)}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}
