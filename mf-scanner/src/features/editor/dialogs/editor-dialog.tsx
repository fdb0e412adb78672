import type { Score } from '@stavelight/shared/score';
import { Button, Dialog } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { EditorStore } from '../state/editor-store';
import type { Saving } from '../state/use-save';
import type { Actions } from '../use-actions';
import styles from './dialogs.module.css';
import { RevisionsDialog } from './revisions-dialog';
import { SignaturesDialog } from './signatures-dialog';
import { SignsDialog } from './signs-dialog';
import { TransposeDialog } from './transpose-dialog';
import { WordsDialog } from './words-dialog';

interface EditorDialogProps {
  sheetId: string;
  /** The score that the editor opened. */
  original: Score;
  store: EditorStore;
  actions: Actions;
  saving: Saving;
}

/** Whichever dialog is open. */
export function EditorDialog({ sheetId, original, store, actions, saving }: EditorDialogProps): ReactElement | null {
  const { score, spot } = useStore(store, ({ present }) => present);
  const onClose = (): void => actions.open(undefined);
  const { dialog } = actions;
  if (saving.state.status === 'stale') return <StaleDialog saving={saving} revision={saving.state.revision} />;
  if (dialog === 'leave') return <LeaveDialog {...{ saving, onClose }} />;
  if (dialog === 'keys') return <KeysDialog onClose={onClose} />;
  if (dialog === 'revisions') return <RevisionsDialog {...{ sheetId, store, onClose }} />;
  if (dialog === 'transpose') return <TransposeDialog {...{ score, original, actions, onClose }} />;
  if (!spot) return null;
  if (dialog === 'words') return <WordsDialog {...{ score, spot, actions, onClose }} />;
  if (dialog === 'signatures') return <SignaturesDialog {...{ score, spot, actions, onClose }} />;
  return dialog === 'signs' ? <SignsDialog {...{ score, spot, actions, onClose }} /> : null;
}

function StaleDialog({ saving, revision }: { saving: Saving; revision: number }): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <Dialog
      title={t('editor.stale.title')}
      description={t('editor.stale.text')}
      onClose={saving.dismiss}
      actions={
        <>
          <Button onClick={saving.leave}>{t('editor.stale.other')}</Button>
          <Button variant="primary" onClick={() => saving.save(revision)}>
            {t('editor.stale.mine')}
          </Button>
        </>
      }
    />
  );
}

function LeaveDialog({ saving, onClose }: { saving: Saving; onClose: () => void }): ReactElement {
  const { t } = useTranslation('scanner');
  const save = (): void => {
    onClose();
    saving.save();
  };
  return (
    <Dialog
      title={t('editor.leave.title')}
      description={t('editor.leave.text')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={saving.leave}>{t('editor.leave.discard')}</Button>
          <Button variant="primary" data-autofocus onClick={save}>
            {t('editor.save')}
          </Button>
        </>
      }
    />
  );
}

function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('scanner');
  const rows = t('editor.keys.rows', { returnObjects: true }) as { keys: string[]; does: string }[];
  return (
    <Dialog title={t('editor.keys.title')} size="md" onClose={onClose}>
      {/* The list scrolls and holds no control, so it takes the focus itself. */}
      <dl tabIndex={0} className={styles.keys}>
        {rows.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
