import { EAR_CATEGORIES, type EarCategory, LEVELS, type Level, paths } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { training } from '../../common/training-api';
import { TrainingFrame } from '../../common/training-frame';
import { useExit } from '../../common/use-exit';
import { EarTest } from './ear-test';

interface Choice {
  category: EarCategory;
  level: Level;
  sheet_id?: string;
  line?: string;
}

/** The address names the test, so a teacher can send a link to one. */
export function EarTrainingScreen(): ReactElement {
  const [query] = useSearchParams();
  const { key } = useLocation();
  const category = EAR_CATEGORIES.find((known) => known === query.get('category'));
  const level = LEVELS.find((known) => known === query.get('level'));
  if (!category || !level) return <Navigate replace to={paths.earProgress} />;
  const source = { sheet_id: query.get('sheet_id') ?? undefined, line: query.get('line') ?? undefined };
  return <TestLoader key={key} {...{ category, level }} {...source} />;
}

function TestLoader({ category, level, sheet_id, line }: Choice): ReactElement {
  const { t } = useTranslation('training');
  const load = useLoad(
    useCallback(() => training.getEarTest({ category, level, sheet_id, line }), [category, level, sheet_id, line]),
  );
  const title = t('frame.title', { category: t(`categories.${category}`), level: t(`levels.${level}`) });
  if (load.status === 'data') return <EarTest title={title} test={load.data} line={line} />;
  return (
    <Waiting title={title}>
      {load.status === 'loading' ? (
        <Loading />
      ) : (
        <Failure headingLevel={2} title={t('ear.failure')} text={failureText(t, load.error)} onRetry={load.retry} />
      )}
    </Waiting>
  );
}

function Waiting({ title, children }: { title: string; children: ReactElement }): ReactElement {
  return <TrainingFrame {...{ title, children }} exit={useExit('ear', false)} />;
}
