import { isApiError, type SheetSummary } from '@stavelight/shared/contract';
import { forgetDeletedSheet } from '@stavelight/shared/offline';
import { api, flash, flashGeneralFailure } from '@stavelight/shared/runtime';
import { ConfirmDialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  sheet: SheetSummary;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ sheet: { id, title }, onDeleted, onClose }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const [busy, setBusy] = useState(false);

  async function confirm(): Promise<void> {
    setBusy(true);
    // A sheet that another tab has already deleted is just as gone.
    const gone = await api.deleteSheet(id).then(
      () => true,
      (error: unknown) => isApiError(error, 'not_found'),
    );
    onClose();
    if (!gone) return flashGeneralFailure();
    void forgetDeletedSheet(id);
    flash({ tone: 'info', key: 'scanner:library.delete.done', values: { title } });
    onDeleted();
  }

  return (
    <ConfirmDialog
      destructive
      title={t('library.delete.title')}
      description={t('library.delete.text', { title })}
      confirmLabel={t('library.menu.delete')}
      busy={busy}
      onConfirm={() => void confirm()}
      onClose={onClose}
    />
  );
}
