import { isApiError, paths, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { openSheet } from '@stavelight/shared/offline';
import { toTimeline } from '@stavelight/shared/score';
import { ButtonLink, Empty, Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { SearchX } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Rehearsal } from './rehearsal';
import { SheetChooser } from './sheet-chooser';

export function SingAlongScreen(): ReactElement {
  const id = useSearchParams()[0].get('id');
  return id ? <ChosenSheet key={id} id={id} /> : <SheetChooser />;
}

function ChosenSheet({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('training');
  const load = useLoad(
    useCallback(async () => {
      const { title, score } = await openSheet(id);
      return { title, score: score && toTimeline(score).notes.length > 0 ? score : undefined };
    }, [id]),
  );
  const back = { backTo: paths.singAlong, backLabel: t('sing-along.other-sheet') };

  if (load.status === 'loading') return <Loading label={t('sing-along.loading')} />;
  if (load.status === 'failure') {
    if (isApiError(load.error) && ['not_found', 'forbidden'].includes(load.error.code)) {
      return (
        <Empty icon={SearchX} title={t('sing-along.missing.title')} text={t('sing-along.missing.text')} {...back} />
      );
    }
    return <Failure title={t('sing-along.failure')} text={failureText(t, load.error)} onRetry={load.retry} {...back} />;
  }
  const { title, score } = load.data;
  if (score) return <Rehearsal sheetId={id} title={title} written={score} />;
  return (
    <Empty title={t('sing-along.no-notes.title')} text={t('sing-along.no-notes.text')} {...back}>
      <ButtonLink variant="primary" to={sheetPath(id)}>
        {t('sing-along.no-notes.open')}
      </ButtonLink>
    </Empty>
  );
}
