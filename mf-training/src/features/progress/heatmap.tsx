import { formatDay } from '@stavelight/shared/i18n';
import { Card } from '@stavelight/shared/ui';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './heatmap.module.css';
import { heatmapCells } from './heatmap-cells';

interface Props {
  today: string;
  days: { date: string; value: number; text: string }[];
  thresholds: number[];
  /** What the lightest and the darkest shade mean. */
  legend: [string, string];
}

const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -7,
  ArrowRight: 7,
  Home: -Infinity,
  End: Infinity,
};

/** A year, a week to a column. To a screen reader it is a slider along the days. */
export function Heatmap({ today, days, thresholds, legend }: Props): ReactElement {
  const { t, i18n } = useTranslation('training');
  const cells = heatmapCells(today, new Map(days.map(({ date, value }) => [date, value])), thresholds);
  const last = cells.length - 1;
  const [selected, setSelected] = useState(last);

  const date = cells[selected]?.date ?? today;
  const detail = t('heatmap.day', {
    date: formatDay(date, i18n.language, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' }),
    text: days.find((day) => day.date === date)?.text ?? t('heatmap.nothing'),
  });

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(last, selected + step));
    setSelected(index);
    event.currentTarget
      .querySelector(`[data-index="${index}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  function onPointerOver({ target }: PointerEvent): void {
    const { index } = (target as HTMLElement).dataset;
    if (index) setSelected(Number(index));
  }

  return (
    <Card title={t('heatmap.title')} aside={t('heatmap.total', { count: days.length })}>
      <div
        role="slider"
        tabIndex={0}
        aria-label={t('heatmap.label')}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={selected}
        aria-valuetext={detail}
        className={styles.scroller}
        {...{ onKeyDown, onPointerOver }}
      >
        <div className={styles.grid}>
          {cells.map((cell, index) => (
            <span
              key={cell.date}
              data-index={index}
              data-date={cell.date}
              data-shade={cell.shade}
              data-selected={index === selected || undefined}
            >
              {index % 7 === 0 && cell.date.slice(8) <= '07' && index + 7 <= last && (
                <i>{formatDay(cell.date, i18n.language, { month: 'short' })}</i>
              )}
            </span>
          ))}
        </div>
      </div>
      <div className={styles.footer}>
        <p>{detail}</p>
        <p aria-hidden className={styles.legend}>
          {legend[0]}
          {thresholds.map((least, index) => (
            <span key={least} data-shade={index + 1} />
          ))}
          {legend[1]}
        </p>
      </div>
    </Card>
  );
}
