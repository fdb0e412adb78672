import { paths, type TrainingArea } from '@stavelight/shared/contract';
import { ButtonLink, Card } from '@stavelight/shared/ui';
import {
  AudioWaveform,
  ChartNoAxesColumnIncreasing,
  Gauge,
  type LucideIcon,
  Metronome,
  MoveVertical,
  Piano,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

const ICONS = {
  intervals: MoveVertical,
  scales: ChartNoAxesColumnIncreasing,
  chords: Piano,
  tuner: Gauge,
  metronome: Metronome,
  looper: AudioWaveform,
} satisfies Record<string, LucideIcon>;
const TOOLS: Record<TrainingArea, (keyof typeof ICONS)[]> = {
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
          <ButtonLink key={tool} to={paths[tool]} icon={ICONS[tool]}>
            {t(`progress.tools.${tool}`)}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}
