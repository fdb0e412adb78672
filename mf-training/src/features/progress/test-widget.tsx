import { isAtLeast, type TestArea, type TestWidget as Widget } from '@stavelight/shared/contract';
import { ButtonLink, Card, Tabs } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { testPath } from '../../common/addresses';
import { Figures } from './figures';
import styles from './progress.module.css';

interface Props<Category extends string> {
  area: TestArea;
  categories: readonly Category[];
  widgets: Record<Category, Widget>;
}

export function TestWidget<Category extends string>({ area, categories, widgets }: Props<Category>): ReactElement {
  const { t } = useTranslation('training');
  const [category, setCategory] = useState(
    categories.find((id) => widgets[id].last_score !== null) ?? (categories[0] as Category),
  );
  const widget = widgets[category];
  const { current_level: current, suggested_level: suggested } = widget;
  const move = suggested === current ? 'stay' : isAtLeast(suggested, current) ? 'up' : 'down';
  const advice = widget.last_score === null ? 'first' : move === 'stay' && current === 'expert' ? 'top' : move;

  return (
    <Card title={t('progress.widget')} className={styles.widget}>
      <Tabs
        label={t('picker.category')}
        tabs={categories.map((id) => ({ id, label: t(`categories.${id as string}`) }))}
        selected={category}
        onSelect={setCategory}
      >
        <Figures
          level={t(`levels.${current}`)}
          figures={[
            { name: 'last-score', value: widget.last_score, unit: 'percent', tone: widget.last_score_sensitivity },
            { name: 'best-score', value: widget.best_score, unit: 'percent' },
            { name: 'accuracy', value: widget.avg_accuracy, unit: 'percent' },
            { name: 'response', value: widget.avg_response_time, unit: 'seconds' },
            { name: 'streak', value: widget.current_streak, unit: 'days' },
          ]}
        />
        <div className={styles.advice}>
          <p>{t(`progress.advice.${advice}`)}</p>
          <ButtonLink size="sm" to={testPath(area, { category, level: suggested })}>
            {t('progress.take', { level: t(`levels.${suggested}`) })}
          </ButtonLink>
        </div>
      </Tabs>
    </Card>
  );
}
