import { paths, type TrainingArea } from '@stavelight/shared/contract';
import { ButtonLink } from '@stavelight/shared/ui';
import { Gauge, Layers, type LucideIcon, Metronome, MoveVertical, Repeat, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

const ICONS = {
  intervals: MoveVertical,
  scales: TrendingUp,
  chords: Layers,
  tuner: Gauge,
  metronome: Metronome,
  looper: Repeat,
} satisfies Record<string, LucideIcon>;
const TOOLS: Record<TrainingArea, (keyof typeof ICONS)[]> = {
  ear: ['intervals', 'scales', 'chords', 'tuner'],
  vocal: ['tuner', 'intervals', 'chords', 'looper'],
  practice: ['metronome', 'tuner', 'scales', 'looper'],
};

export function ToolShortcuts({ area }: { area: TrainingArea }): ReactElement {
  const { t } = useTranslation('training');
  return (
    <nav aria-label={t('progress.tools.title')} className={styles.tools}>
      {TOOLS[area].map((tool) => (
        <ButtonLink key={tool} to={paths[tool]} icon={ICONS[tool]}>
          {t(`progress.tools.${tool}`)}
        </ButtonLink>
      ))}
    </nav>
  );
}
