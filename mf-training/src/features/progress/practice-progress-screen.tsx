import { PRACTICE_CATEGORIES, type PracticeProgress } from '@stavelight/shared/contract';
import { Card, Tabs } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SessionPicker } from '../../common/singing/session-picker';
import { training } from '../../common/training-api';
import { type Figure, Figures } from './figures';
import { Heatmap } from './heatmap';
import { MINUTE_THRESHOLDS } from './heatmap-cells';
import styles from './progress.module.css';
import { ProgressPage } from './progress-page';
import { SingAlongLink } from './sing-along-link';
import { useProgress } from './use-progress';

const TABS = [...PRACTICE_CATEGORIES, 'sheets'] as const;

export function PracticeProgressScreen(): ReactElement {
  const load = useProgress(training.getPracticeProgress);
  const [isPicking, setPicking] = useState(false);
  return (
    <ProgressPage
      area="practice"
      load={load}
      figures={(progress) => <PracticeFigures {...progress} />}
      onStart={() => setPicking(true)}
      actions={<SingAlongLink />}
    >
      {isPicking && <SessionPicker onClose={() => setPicking(false)} />}
    </ProgressPage>
  );
}

function PracticeFigures({ today, progress, widget: widgets }: PracticeProgress): ReactElement {
  const { t } = useTranslation('training');
  const [tab, setTab] = useState(TABS.find((id) => widgets[id].last_session_minutes !== null) ?? TABS[0]);
  const widget = widgets[tab];
  const isTimed = tab !== 'sheets';
  const figures: Figure[] = [
    {
      name: isTimed ? 'last-session' : 'last-day',
      value: widget.last_session_minutes,
      unit: 'minutes',
      tone: widget.last_session_sensitivity,
    },
    { name: 'daily-time', value: widget.avg_daily_time_last_7_days, unit: 'minutes' },
    { name: 'streak', value: widget.current_streak, unit: 'days' },
    { name: 'longest-streak', value: widget.longest_streak, unit: 'days' },
  ];
  if (isTimed) figures.push({ name: 'commitment', value: widget.commitment_score, unit: 'percent' });
  const minutes = (value: number): string => t('units.minutes', { value });

  return (
    <>
      <Card title={t('progress.widget')} className={styles.widget}>
        <Tabs
          label={t('picker.category')}
          tabs={TABS.map((id) => ({ id, label: t(`categories.${id}`) }))}
          selected={tab}
          onSelect={setTab}
        >
          <Figures figures={figures} />
        </Tabs>
      </Card>
      <Heatmap
        today={today}
        days={progress.map((day) => ({ date: day.date, value: day.minutes, text: minutes(day.minutes) }))}
        thresholds={MINUTE_THRESHOLDS}
        legend={[minutes(0), minutes(60)]}
      />
    </>
  );
}
