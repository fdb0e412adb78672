import type { Sheet } from '@stavelight/shared/contract';
import { scanErrorKey } from '@stavelight/shared/i18n';
import { useHasWaitingEdit, useOfflineText } from '@stavelight/shared/offline';
import { output } from '@stavelight/shared/runtime';
import { Alert, Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { descriptionRuns } from './description';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

interface SheetNoticesProps {
  sheet: Sheet;
  rehearsal: Rehearsal;
  doubtful: ReadonlySet<number>;
}

const PAGE_NOTICES = ['skipped', 'tablature', 'percussion', 'mostly-guessed'];

/** What a reader should know before trusting the score below. */
export function SheetNotices({ sheet, rehearsal: { settings, change }, doubtful }: SheetNoticesProps): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const offlineText = useOfflineText();
  const hasWaitingEdit = useHasWaitingEdit(sheet.id);
  const notices = [
    ...sheet.skipped_pages.map(({ number }) => ({ page: number, kind: 'skipped' })),
    ...(sheet.score?.notices ?? []),
  ];
  const sentences = PAGE_NOTICES.flatMap((name) => {
    const pages = new Set(notices.filter(({ kind }) => kind === name).map(({ page }) => String(page)));
    if (pages.size === 0) return [];
    return t(`viewer.pages.${name}`, { count: pages.size, pages: new Intl.ListFormat(i18n.language).format(pages) });
  });
  const description = descriptionRuns(sheet.description);
  return (
    <>
      {description.length > 0 && (
        <p className={styles.description}>
          {description.map(({ text, isLink }, index) =>
            isLink ? (
              <a key={index} href={text} target="_blank" rel="noopener noreferrer nofollow ugc">
                {text}
              </a>
            ) : (
              text
            ),
          )}
        </p>
      )}
      {hasWaitingEdit && <Alert>{offlineText('edit.waiting')}</Alert>}
      {!output.isSupported() && <Alert tone="warning">{t('viewer.audio-unsupported')}</Alert>}
      {sheet.error && sheet.is_owner && (
        <Alert tone="warning">{t('viewer.rescan-failed', { cause: t(`${scanErrorKey(sheet.error)}.title`) })}</Alert>
      )}
      {sentences.length > 0 && <Alert>{sentences.join(' ')}</Alert>}
      {doubtful.size > 0 && (
        <div className={styles.doubts}>
          <Switch
            label={t('viewer.doubts.switch', { count: doubtful.size })}
            checked={settings.showsDoubts}
            onChange={(showsDoubts) => change({ showsDoubts })}
          />
        </div>
      )}
    </>
  );
}
