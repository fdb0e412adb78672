import { EAR_CATEGORIES, paths, signInPath } from '@stavelight/shared/contract';
import { useSession } from '@stavelight/shared/runtime';
import { Alert, ButtonLink } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { training } from '../../common/training-api';
import { ProgressPage } from './progress-page';
import { TestFigures } from './test-figures';
import { TestPicker } from './test-picker';
import { useProgress } from './use-progress';

export function EarProgressScreen(): ReactElement {
  return useSession(({ user }) => user !== undefined) ? <ForMember /> : <ForGuest />;
}

function ForMember(): ReactElement {
  const load = useProgress(training.getEarProgress);
  const [query, setQuery] = useSearchParams();
  const sheetId = query.get('sheet') ?? undefined;
  const [isPicking, setPicking] = useState(sheetId !== undefined);
  function close(): void {
    setPicking(false);
    if (sheetId) setQuery({}, { replace: true });
  }

  return (
    <ProgressPage
      area="ear"
      load={load}
      figures={(progress) => <TestFigures area="ear" categories={EAR_CATEGORIES} progress={progress} />}
      onStart={() => setPicking(true)}
    >
      {isPicking && (
        <TestPicker
          area="ear"
          sheetId={sheetId}
          widgets={load.status === 'data' ? load.data.progress.widget : undefined}
          onClose={close}
        />
      )}
    </ProgressPage>
  );
}

function ForGuest(): ReactElement {
  const { t } = useTranslation('training');
  const [isPicking, setPicking] = useState(false);
  return (
    <ProgressPage area="ear" onStart={() => setPicking(true)}>
      <Alert
        action={
          <ButtonLink size="sm" to={signInPath('signup', paths.earProgress)}>
            {t('result.sign-up')}
          </ButtonLink>
        }
      >
        {t('progress.guest')}
      </Alert>
      {isPicking && <TestPicker area="ear" onClose={() => setPicking(false)} />}
    </ProgressPage>
  );
}
