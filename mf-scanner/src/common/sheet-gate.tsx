import { paths, type Sheet, sheetPath, signInPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { useSession } from '@stavelight/shared/runtime';
import type { Score } from '@stavelight/shared/score';
import { ButtonLink, Empty, Failure, Loading } from '@stavelight/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { ScanFailed } from './scan-failed';
import { ScanInProgress } from './scan-in-progress';
import { useSheet } from './use-sheet';

/** Loads the sheet that the address names, and shows every state of it but the one with music. */
export function SheetGate({ children }: { children: (sheet: Sheet, score: Score) => ReactElement }): ReactElement {
  const { t } = useTranslation('scanner');
  const id = useSearchParams()[0].get('id');
  const { load, reload } = useSheet(id);

  if (load.status === 'loading') return <Loading label={t('viewer.loading')} />;
  if (load.status === 'empty') return <NoResult id={id} />;
  if (load.status === 'failure') {
    return (
      <Failure title={t('viewer.failure')} text={failureText(t, load.error)} onRetry={reload} backTo={paths.scanner} />
    );
  }

  const { sheet } = load;
  if (sheet.state === 'InProgress')
    return <ScanInProgress sheetId={sheet.id} title={sheet.title} onFinished={reload} />;
  if (sheet.state === 'Failed') return <ScanFailed sheet={sheet} onRescan={reload} />;
  if (!sheet.score?.bars.length)
    return <Empty title={t('viewer.no-music.title')} text={t('viewer.no-music.text')} backTo={paths.scanner} />;
  return children(sheet, sheet.score);
}

/** A guest may have followed a link to a sheet of their own, so they are offered the way in. */
function NoResult({ id }: { id: string | null }): ReactElement {
  const { t } = useTranslation('scanner');
  const isGuest = useSession(({ user }) => !user);
  return (
    <Empty
      icon={SearchX}
      title={t('viewer.no-result.title')}
      text={t('viewer.no-result.text')}
      backTo={isGuest ? undefined : paths.overview}
    >
      {isGuest && (
        <ButtonLink variant="primary" to={signInPath('login', id ? sheetPath(id) : undefined)}>
          {t('common:bars.sign-in')}
        </ButtonLink>
      )}
    </Empty>
  );
}
