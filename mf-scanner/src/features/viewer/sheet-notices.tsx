import type { Sheet } from '@stavelight/shared/contract';
import { scanErrorKey } from '@stavelight/shared/i18n';
import { output } from '@stavelight/shared/runtime';
import { Alert } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** What a reader should know before trusting the score below. */
export function SheetNotices({ sheet }: { sheet: Sheet }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const skipped = sheet.skipped_pages.map(({ number }) => String(number));
  const pages = new Intl.ListFormat(i18n.language).format(skipped);
  return (
    <>
      {!output.isSupported() && <Alert tone="warning">{t('viewer.audio-unsupported')}</Alert>}
      {sheet.error && sheet.is_owner && (
        <Alert tone="warning">{t('viewer.rescan-failed', { cause: t(`${scanErrorKey(sheet.error)}.title`) })}</Alert>
      )}
      {skipped.length > 0 && <Alert>{t('viewer.skipped-pages', { count: skipped.length, pages })}</Alert>}
    </>
  );
}
