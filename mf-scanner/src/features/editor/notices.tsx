import { isApiError } from '@stavelight/shared/contract';
import { failureText, formatRecentDate, sentenceText } from '@stavelight/shared/i18n';
import { Alert, Button, IconButton } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { EditorStore } from './state/editor-store';
import type { Saving } from './state/use-save';
import styles from './workspace.module.css';

interface NoticesProps {
  store: EditorStore;
  saving: Saving;
  /** When the draft that was taken up was last changed. */
  resumedAtMs: number | undefined;
  onDiscard: () => void;
}

/** Why a save did not happen, or that a draft is back. */
export function Notices({ store, saving, resumedAtMs, onDiscard }: NoticesProps): ReactElement | null {
  const { t, i18n } = useTranslation('scanner');
  const serial = useStore(store, ({ present }) => present.serial);
  const [resumedSerial] = useState(serial);
  const { state, dismiss } = saving;
  const close = <IconButton size="sm" icon={X} label={t('common:actions.dismiss')} onClick={dismiss} />;

  if (state.status === 'broken') {
    return (
      <Alert tone="error" className={styles.notice} title={t('editor.not-saved.title')} action={close}>
        {t('editor.not-saved.broken')}
      </Alert>
    );
  }
  if (state.status === 'failed') {
    const flaw = isApiError(state.error) && state.error.details.fields?.score?.[0];
    const cause = flaw ? sentenceText(t, flaw) : failureText(t, state.error);
    return (
      <Alert tone="error" className={styles.notice} title={t('editor.not-saved.title')} action={close}>
        {cause} {t(`editor.not-saved.${state.isKept ? 'kept' : 'not-kept'}`)}
      </Alert>
    );
  }
  if (resumedAtMs === undefined || serial !== resumedSerial) return null;
  const discard = (
    <Button size="sm" onClick={onDiscard}>
      {t('editor.leave.discard')}
    </Button>
  );
  return (
    <Alert className={styles.notice} action={discard}>
      {t('editor.resumed', { time: formatRecentDate(new Date(resumedAtMs), i18n.language) })}
    </Alert>
  );
}
