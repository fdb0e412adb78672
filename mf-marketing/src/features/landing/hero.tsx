import { LIMITS, paths, UPLOAD_ACCEPT } from '@stavelight/shared/contract';
import { openOverlay, useGuestScan, useOverlays, useSession } from '@stavelight/shared/runtime';
import { Alert, Button, ButtonLink, FileButton, useFileDrop } from '@stavelight/shared/ui';
import { Camera, MailCheck, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPrerendered } from '../../common/prerendered';
import { DemoButton } from './demo';
import styles from './hero.module.css';
import { SampleButton, SamplePage } from './sample-page';

function scan(files: File[]): void {
  openOverlay('scanner/upload', { files });
}

export function Hero(): ReactElement {
  const { t } = useTranslation('marketing');
  const signedIn = useSession(({ user }) => user !== undefined);
  const covered = useOverlays(({ overlays }) => overlays.length > 0);
  const dragging = useFileDrop(covered ? undefined : scan);
  const isPrerendered = useIsPrerendered();

  return (
    <>
      <section className={styles.hero}>
        <div className={styles.pitch}>
          {!signedIn && <WaitingScan />}
          <p className={styles.eyebrow}>{t('hero.eyebrow')}</p>
          <h1 className={styles.title}>
            {t('hero.title')} <span>{t('hero.title-accent')}</span>
          </h1>
          <p className={styles.text}>{t('hero.text')}</p>
          <div className={styles.actions}>
            {isPrerendered ? <AppLink /> : <FileButtons />}
            <DemoButton />
          </div>
          <p className={styles.note}>
            {t('hero.formats', { pages: LIMITS.maxPages })}{' '}
            {!isPrerendered && <span className={styles.mouseOnly}>{t('hero.drop')}</span>}
          </p>
        </div>
        <SamplePage />
      </section>

      {dragging && <div className={styles.dropTarget}>{t('hero.drop-now')}</div>}
    </>
  );
}

function FileButtons(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <>
      <FileButton variant="primary" size="lg" icon={Upload} accept={UPLOAD_ACCEPT} onFiles={scan}>
        {t('hero.choose')}
      </FileButton>
      <FileButton camera size="lg" icon={Camera} accept="image/*" className={styles.touchOnly} onFiles={scan}>
        {t('hero.camera')}
      </FileButton>
      <SampleButton onFiles={scan} />
    </>
  );
}

/** A page without the app cannot take a file, so it leads to the one that can. */
function AppLink(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <ButtonLink variant="primary" size="lg" icon={Upload} to={paths.home}>
      {t('hero.choose')}
    </ButtonLink>
  );
}

/** For a guest who closed the code dialog, or whose phone reloaded the page. */
function WaitingScan(): ReactElement | undefined {
  const { t } = useTranslation('marketing');
  const { guestScan } = useGuestScan();
  if (!guestScan) return undefined;
  const { title, email } = guestScan;
  return (
    <Alert tone="success" icon={MailCheck} title={t('hero.waiting-title', { title })} className={styles.waiting}>
      <p>{t('hero.waiting-text', { email })}</p>
      <Button size="sm" onClick={() => openOverlay('account/sign-in', { context: 'verification', email })}>
        {t('hero.waiting-action')}
      </Button>
    </Alert>
  );
}
