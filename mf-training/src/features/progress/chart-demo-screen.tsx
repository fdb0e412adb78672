import { Page } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Heatmap } from './heatmap';
import { heatmapCells, MINUTE_THRESHOLDS, SCORE_THRESHOLDS } from './heatmap-cells';

const CHARTS = [
  { unit: 'percent', thresholds: SCORE_THRESHOLDS },
  { unit: 'minutes', thresholds: MINUTE_THRESHOLDS },
];

/** Both heatmaps in every shade, which a real account shows only after months of training. */
export function ChartDemoScreen(): ReactElement {
  const { t } = useTranslation('training');
  const [today] = useState(() => new Date().toISOString().slice(0, 10));
  const cells = heatmapCells(today, new Map(), []);
  return (
    <Page title={t('heatmap.demo.title')} lead={t('heatmap.demo.text')}>
      {CHARTS.map(({ unit, thresholds }) => {
        const text = (value: number): string => t(`units.${unit}`, { value });
        // Each threshold in turn, then a day without training.
        const days = cells.flatMap(({ date }, index) => {
          const value = thresholds[index % (thresholds.length + 1)];
          return value === undefined ? [] : { date, value, text: text(value) };
        });
        return (
          <Heatmap key={unit} {...{ today, days, thresholds }} legend={[text(0), text(Math.max(...thresholds))]} />
        );
      })}
    </Page>
  );
}
