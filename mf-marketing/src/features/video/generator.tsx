import { Alert, Button, ConfirmDialog, Skeleton } from '@stavelight/shared/ui';
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PageTitle } from '../../common/page-title';
import { Download } from './download';
import { MusicFields } from './music-fields';
import { Preview } from './preview';
import { useFilm } from './use-film';
import { useSettings } from './use-settings';
import { useVideoText } from './use-video-text';
import styles from './video.module.css';
import { WordFields } from './word-fields';

export function Generator(): ReactElement {
  const t = useVideoText();
  const { t: common } = useTranslation('common');
  const { settings, change, reset } = useSettings();
  const { status, film, problems, checked, retry } = useFilm(settings);
  const [isResetting, setIsResetting] = useState(false);

  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <PageTitle>{t('title')}</PageTitle>
        <p className={styles.muted}>{t('intro')}</p>
      </header>
      <div className={styles.form}>
        <WordFields {...{ settings, change }} />
        <MusicFields {...{ settings, change, problems, checked }} />
        <Button variant="ghost" icon={RotateCcw} className={styles.reset} onClick={() => setIsResetting(true)}>
          {t('reset.action')}
        </Button>
      </div>
      <section aria-label={t('preview.title')} className={styles.result}>
        {film && <Preview film={film} isStale={status === 'invalid' || status === 'failure'} />}
        {!film && status === 'making' && <Skeleton className={styles.picture} />}
        {status === 'invalid' && <Alert tone="warning">{t('preview.invalid')}</Alert>}
        {status === 'failure' && (
          <Alert
            tone="error"
            action={
              <Button size="sm" onClick={retry}>
                {common('actions.retry')}
              </Button>
            }
          >
            {t('preview.failure')}
          </Alert>
        )}
        <Download film={status === 'ready' ? film : undefined} />
      </section>
      {isResetting && (
        <ConfirmDialog
          title={t('reset.title')}
          description={t('reset.text')}
          confirmLabel={t('reset.action')}
          onConfirm={() => {
            reset();
            setIsResetting(false);
          }}
          onClose={() => setIsResetting(false)}
        />
      )}
    </div>
  );
}
