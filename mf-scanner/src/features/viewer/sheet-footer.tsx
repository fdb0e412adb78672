import type { Sheet } from '@stavelight/shared/contract';
import { useServerConfig } from '@stavelight/shared/runtime';
import { Disclosure } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './sheet-viewer.module.css';
import type { ViewerSlots } from './slots';

/** What follows the music: how to get about in it, its words, and how far a scan can be trusted. */
export function SheetFooter({ sheet, slots }: { sheet: Sheet; slots: ViewerSlots }): ReactElement {
  const { t } = useTranslation('scanner');
  const support = useServerConfig()?.support_email;
  return (
    <>
      <p className={styles.hint}>
        {t('viewer.hint')} <span className={styles.keys}>{t('viewer.keys-hint')}</span>
      </p>
      {sheet.lyrics.raw && <Disclosure title={t('viewer.lyrics')}>{sheet.lyrics.raw}</Disclosure>}
      <slots.FeedbackWidget sheet={sheet} />
      {sheet.origin === 'scan' && (
        <p className={styles.caution}>
          <strong>{t('viewer.beta.badge')}</strong> {t(sheet.is_owner ? 'viewer.beta.owner' : 'viewer.beta.reader')}{' '}
          {support && <a href={`mailto:${support}`}>{t('viewer.beta.support')}</a>}
        </p>
      )}
    </>
  );
}
