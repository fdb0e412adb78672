import { paths, type Sheet } from '@stavelight/shared/contract';
import { scanErrorKey, sentenceText } from '@stavelight/shared/i18n';
import { dismissFlash, openOverlay, SCAN_FLASH_TOPIC, useSession } from '@stavelight/shared/runtime';
import { Button, Failure } from '@stavelight/shared/ui';
import { FileX, RotateCw, Upload } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useRescan } from './use-rescan';

interface Props {
  sheet: Sheet;
  /** Called once a new scan of this sheet has started. */
  onRescan: () => void;
}

export function ScanFailed({ sheet, onRescan }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const rescan = useRescan();
  const hasQuota = useSession(({ user }) => typeof user?.remaining_sheet_scans === 'number');
  const key = scanErrorKey(sheet.error);
  const cause = sheet.error_message ? sentenceText(t, sheet.error_message) : t(`${key}.text`);
  const sentences = [cause, hasQuota && t('scan.cost-nothing')];

  // The shell's message about the failure would only repeat this screen.
  useEffect(() => dismissFlash(SCAN_FLASH_TOPIC), []);

  return (
    <>
      <Failure icon={FileX} title={t(`${key}.title`)} text={sentences.filter(Boolean).join(' ')} backTo={paths.scanner}>
        {sheet.is_owner && (
          <>
            <Button variant="primary" icon={Upload} onClick={() => openOverlay('scanner/upload', {})}>
              {t('scan.another')}
            </Button>
            <Button
              icon={RotateCw}
              busy={rescan.busy}
              onClick={() => void rescan.start(sheet.id).then((started) => started && onRescan())}
            >
              {t('scan.again')}
            </Button>
          </>
        )}
      </Failure>
      {rescan.dialog}
    </>
  );
}
