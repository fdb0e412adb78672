import { isApiError, paths } from '@stavelight/shared/contract';
import { refreshStatus, useAccess, useScan, useServerConfig } from '@stavelight/shared/runtime';
import { Button, ButtonLink, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { ImportButton } from './import-button';
import { ScanMeter } from './meter';

/** Why no scan can start now: another one is running, or none are left. */
export type ScanRefusal = 'busy' | 'limit';

export function refusalOf(error: unknown): ScanRefusal | undefined {
  if (isApiError(error, 'is_processing_active')) return 'busy';
  return isApiError(error, 'zero_scans_left') ? 'limit' : undefined;
}

interface Props {
  refusal: ScanRefusal;
  /** Offers to import a file instead, which needs no scan. */
  onImport?: (files: File[]) => void;
  onClose: () => void;
}

export function ScanRefusalDialog({ refusal, onImport, onClose }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const scan = useScan((state) => state.scan);
  const quota = useServerConfig()?.quota;
  const { isPremium } = useAccess();

  // The scan in the way may have been started on another device, or more scans granted since.
  useEffect(() => void refreshStatus(), []);

  return (
    <Dialog
      title={t(`scan.${refusal}.title`)}
      description={t(`scan.${refusal}.text`)}
      onClose={onClose}
      actions={
        <>
          {onImport && <ImportButton onFiles={onImport} />}
          {refusal === 'limit' && !isPremium ? (
            <ButtonLink variant="primary" data-autofocus to={`${paths.paywall}?page=paywall`} onClick={onClose}>
              {t('scan.limit.buy')}
            </ButtonLink>
          ) : (
            <Button variant="primary" data-autofocus onClick={onClose}>
              {t('common:actions.got-it')}
            </Button>
          )}
        </>
      }
    >
      {refusal === 'busy' && scan && <ScanMeter {...scan} />}
      {refusal === 'limit' && quota && (
        <p>
          {t(isPremium ? 'scan.limit.renewal' : 'scan.limit.quota', {
            count: quota.free_scans,
            premium: quota.premium_scans_per_month,
          })}
        </p>
      )}
    </Dialog>
  );
}
