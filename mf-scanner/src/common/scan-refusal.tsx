import { isApiError } from '@stavelight/shared/contract';
import { refreshStatus, useScan, useServerConfig } from '@stavelight/shared/runtime';
import { Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { ScanMeter } from './meter';

/** Why no scan can start now: another one is running, or none are left. */
export type ScanRefusal = 'busy' | 'limit';

export function refusalOf(error: unknown): ScanRefusal | undefined {
  if (isApiError(error, 'is_processing_active')) return 'busy';
  return isApiError(error, 'zero_scans_left') ? 'limit' : undefined;
}

export function ScanRefusalDialog({ refusal, onClose }: { refusal: ScanRefusal; onClose: () => void }): ReactElement {
  const { t } = useTranslation('scanner');
  const scan = useScan((state) => state.scan);
  const quota = useServerConfig()?.quota;

  // The scan in the way may have been started on another device, or more scans granted since.
  useEffect(() => void refreshStatus(), []);

  return (
    <Dialog
      title={t(`scan.${refusal}.title`)}
      description={t(`scan.${refusal}.text`)}
      onClose={onClose}
      actions={
        <Button variant="primary" data-autofocus onClick={onClose}>
          {t('common:actions.got-it')}
        </Button>
      }
    >
      {refusal === 'busy' && scan && <ScanMeter {...scan} />}
      {refusal === 'limit' && quota && (
        <p>{t('scan.limit.quota', { free: quota.free_scans, premium: quota.premium_scans_per_month })}</p>
      )}
    </Dialog>
  );
}
