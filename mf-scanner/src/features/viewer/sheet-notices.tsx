import type { Sheet } from '@stavelight/shared/contract';
import { scanErrorKey } from '@stavelight/shared/i18n';
import { output } from '@stavelight/shared/runtime';
import { Alert } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const PAGE_NOTICES = ['skipped', 'tablature', 'percussion', 'mostly-guessed'];

/** What a reader should know before trusting the score below. */
export function SheetNotices({ sheet }: { sheet: Sheet }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const notices = [
    ...sheet.skipped_pages.map(({ number }) => ({ page: number, kind: 'skipped' })),
    ...(sheet.score?.notices ?? []),
  ];
  const sentences = PAGE_NOTICES.flatMap((name) => {
    const pages = new Set(notices.filter(({ kind }) => kind === name).map(({ page }) => String(page)));
    if (pages.size === 0) return [];
    return t(`viewer.pages.${name}`, { count: pages.size, pages: new Intl.ListFormat(i18n.language).format(pages) });
  });
  return (
    <>
      {!output.isSupported() && <Alert tone="warning">{t('viewer.audio-unsupported')}</Alert>}
      {sheet.error && sheet.is_owner && (
        <Alert tone="warning">{t('viewer.rescan-failed', { cause: t(`${scanErrorKey(sheet.error)}.title`) })}</Alert>
      )}
      {sentences.length > 0 && <Alert>{sentences.join(' ')}</Alert>}
    </>
  );
}
