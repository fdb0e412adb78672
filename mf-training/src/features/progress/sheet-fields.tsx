import type { SheetSummary } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { useMusicNames } from '@stavelight/shared/notation';
import { api } from '@stavelight/shared/runtime';
import { findLines } from '@stavelight/shared/score';
import { Alert, Button, Select, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { listPlayableSheets } from '../../common/list-playable-sheets';

export interface SheetChoice {
  sheet_id?: string;
  line?: string;
}

interface Props {
  choice: SheetChoice;
  isMissing: boolean;
  onChange: (choice: SheetChoice) => void;
}

/** Older sheets are reached from their menu in the library. */
const MOST_PAGES = 5;

async function listRecentSheets(): Promise<SheetSummary[]> {
  const sheets: SheetSummary[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const listed = await listPlayableSheets(page);
    sheets.push(...listed.sheets);
    if (!listed.hasMore) break;
  }
  return sheets;
}

/** A sheet of the library, and the part whose intervals are to be asked. */
export function SheetFields({ choice, isMissing, onChange }: Props): ReactElement {
  const { t } = useTranslation('training');
  const names = useMusicNames();
  const { sheet_id: id, line } = choice;
  const list = useLoad(listRecentSheets);
  const chosen = useLoad(useCallback(async () => (id ? api.getSheet(id) : undefined), [id]));

  const sheet = chosen.status === 'data' ? chosen.data : undefined;
  const listed = list.status === 'data' ? list.data : [];
  const sheets = sheet && !listed.some((other) => other.id === id) ? [sheet, ...listed] : listed;
  const score = sheet?.score;
  const lines = score ? findLines(score) : [];
  const failed = [list, chosen].find((load) => load.status === 'failure');
  if (list.status === 'data' && !id && sheets.length === 0) return <Alert>{t('picker.no-sheets')}</Alert>;

  return (
    <>
      <Select
        label={t('picker.sheet')}
        value={id ?? ''}
        error={isMissing ? t('picker.no-sheet') : undefined}
        onChange={({ target }) => onChange({ sheet_id: target.value })}
      >
        <option value="" disabled>
          {t(list.status === 'loading' ? 'common:states.loading' : 'picker.choose')}
        </option>
        {sheets.map((option) => (
          <option key={option.id} value={option.id}>
            {option.title}
          </option>
        ))}
      </Select>
      {score && lines.length > 1 && (
        <Select
          label={t('picker.part')}
          value={line}
          onChange={({ target }) => onChange({ sheet_id: id, line: target.value })}
        >
          {lines.map((option) => (
            <option key={option.id} value={option.id}>
              {names.line(option, lines, score)}
            </option>
          ))}
        </Select>
      )}
      {failed && (
        <Alert
          tone="error"
          action={
            <Button size="sm" onClick={failed.retry}>
              {t('common:actions.retry')}
            </Button>
          }
        >
          {failureText(t, failed.error)}
        </Alert>
      )}
    </>
  );
}
