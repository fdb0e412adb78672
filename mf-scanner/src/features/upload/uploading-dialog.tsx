import { useTransfer } from '@stavelight/shared/runtime';
import { Button, Dialog } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Meter } from '../../common/meter';

export function UploadingDialog({ title, onCancel }: { title: string; onCancel: () => void }): ReactElement {
  const { t } = useTranslation('scanner');
  // Before the transfer, the pages are being turned or cut out.
  const percent = useTransfer(({ transfer }) => transfer?.percent);
  // Once everything is sent, the server may already have started the scan.
  const sent = percent === 100;
  const stage = percent === undefined ? 'upload.files.preparing' : sent ? 'upload.saving' : 'upload.sending';
  return (
    <Dialog
      title={t('upload.uploading')}
      description={title}
      dismissible={false}
      onClose={onCancel}
      actions={
        <Button disabled={sent} onClick={onCancel}>
          {t('common:actions.cancel')}
        </Button>
      }
    >
      <Meter label={t('upload.uploading')} stage={t(stage)} percent={percent ?? 0} />
    </Dialog>
  );
}
