import { failureText } from '@stavelight/shared/i18n';
import { api, flash } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog, Loading, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditorStore } from '../state/editor-store';
import { toContent } from '../state/version';
import styles from './dialogs.module.css';

interface RevisionsDialogProps {
  sheetId: string;
  store: EditorStore;
  onClose: () => void;
}

/** Restoring is an edit like any other: it can be undone, and saving it adds a revision and removes none. */
export function RevisionsDialog({ sheetId, store, onClose }: RevisionsDialogProps): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const load = useLoad(useCallback(() => api.listRevisions(sheetId), [sheetId]));
  const [attempt, setAttempt] = useState<{ number: number; error?: unknown }>();

  async function restore(number: number): Promise<void> {
    setAttempt({ number });
    try {
      store.getState().load(toContent(await api.getRevision(sheetId, number)));
      flash({ tone: 'info', key: 'scanner:editor.revisions.restored', values: { number } });
      onClose();
    } catch (error) {
      setAttempt({ number, error });
    }
  }

  const dateOf = (iso: string): string =>
    new Date(iso).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Dialog title={t('editor.revisions.title')} description={t('editor.revisions.text')} onClose={onClose}>
      {load.status === 'loading' && <Loading />}
      {load.status === 'failure' && (
        <Alert
          tone="error"
          action={
            <Button size="sm" onClick={load.retry}>
              {t('common:actions.retry')}
            </Button>
          }
        >
          {failureText(t, load.error)}
        </Alert>
      )}
      {attempt?.error !== undefined && <Alert tone="error">{failureText(t, attempt.error)}</Alert>}
      {load.status === 'data' && (
        <ul className={styles.revisions}>
          {load.data.map(({ number, source, created_at, is_current }) => (
            <li key={number}>
              <p>
                <strong>
                  {t(`editor.revisions.sources.${source}`, { defaultValue: t('editor.revisions.sources.pointing') })}
                </strong>
                <span>
                  {t(`editor.revisions.${is_current ? 'current' : 'earlier'}`, { number, date: dateOf(created_at) })}
                </span>
              </p>
              <Button
                size="sm"
                aria-label={t('editor.revisions.restore-label', { number })}
                busy={attempt?.number === number && !attempt.error}
                onClick={() => void restore(number)}
              >
                {t('editor.revisions.restore')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
