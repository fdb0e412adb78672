import type { TestArea, TestProgress } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Heatmap } from './heatmap';
import { SCORE_THRESHOLDS } from './heatmap-cells';
import styles from './progress.module.css';
import { TestWidget } from './test-widget';
import { WeakSpots } from './weak-spots';

interface Props<Category extends string> {
  area: TestArea;
  categories: readonly Category[];
  progress: TestProgress<Category>;
}

/** What the ear and the vocal page both show about a member's tests. */
export function TestFigures<Category extends string>({ area, categories, progress }: Props<Category>): ReactElement {
  const { t } = useTranslation('training');
  const days = progress.progress.map(({ date, score, tests }) => ({
    date,
    value: score,
    text: t('heatmap.tests', { count: tests, score }),
  }));
  return (
    <>
      <div className={styles.pair}>
        <TestWidget {...{ area, categories }} widgets={progress.widget} />
        <WeakSpots area={area} spots={progress.weak_spots} />
      </div>
      <Heatmap
        today={progress.today}
        days={days}
        thresholds={SCORE_THRESHOLDS}
        legend={[t('units.percent', { value: 0 }), t('units.percent', { value: 100 })]}
      />
    </>
  );
}
