import { isApiError, paths, type Sheet, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { openSheet } from '@stavelight/shared/offline';
import { flashGeneralFailure } from '@stavelight/shared/runtime';
import { Empty, Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { PencilOff, SearchX } from 'lucide-react';
import { type ReactElement, useCallback, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { type Draft, findDraft } from './state/drafts';
import { Workspace } from './workspace';

export function EditorScreen(): ReactElement {
  const { t } = useTranslation('scanner');
  const [query] = useSearchParams();
  const id = query.get('id');
  const load = useLoad(useCallback(() => open(id), [id]));
  const hasFailed = load.status === 'failure';
  useEffect(() => {
    if (hasFailed) flashGeneralFailure();
  }, [hasFailed]);

  if (load.status === 'loading') return <Loading label={t('editor.loading')} />;
  if (load.status === 'failure') {
    const text = failureText(t, load.error);
    return <Failure title={t('editor.failure')} text={text} onRetry={load.retry} backTo={paths.scanner} />;
  }
  if (!load.data) {
    return (
      <Empty icon={SearchX} title={t('editor.missing.title')} text={t('editor.missing.text')} backTo={paths.scanner} />
    );
  }

  const { sheet, draft } = load.data;
  if (!sheet.is_owner || sheet.state !== 'Completed' || !sheet.score?.bars.length) {
    const reason = sheet.is_owner ? 'not-ready' : 'not-yours';
    const back = { backTo: sheetPath(sheet.id), backLabel: t('editor.back') };
    return <Empty icon={PencilOff} title={t(`editor.${reason}.title`)} text={t(`editor.${reason}.text`)} {...back} />;
  }
  const bar = /^\d+$/.test(query.get('bar') ?? '') ? Number(query.get('bar')) : undefined;
  return <Workspace key={sheet.id} sheet={sheet} score={sheet.score} draft={draft} startBar={bar} />;
}

async function open(id: string | null): Promise<{ sheet: Sheet; draft: Draft | undefined } | undefined> {
  if (!id) return undefined;
  try {
    const [sheet, draft] = await Promise.all([openSheet(id), findDraft(id)]);
    return { sheet, draft };
  } catch (error) {
    if (isApiError(error, 'not_found')) return undefined;
    throw error;
  }
}
