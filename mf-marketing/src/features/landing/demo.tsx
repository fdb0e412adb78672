import { Alert, Button, Dialog } from '@stavelight/shared/ui';
import { CirclePlay } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../common/page.module.css';
import { SCREEN_SIZE } from '../../common/phone';
import { pictureUrl } from '../../common/pictures';
import { useIsPrerendered } from '../../common/prerendered';
import { useEntries } from '../../common/use-entries';
import styles from './demo.module.css';

/** Opens the recording in a dialog or, where no script runs, below itself. */
export function DemoButton(): ReactElement {
  const { t } = useTranslation('marketing');
  const [isOpen, setOpen] = useState(false);

  if (useIsPrerendered()) {
    return (
      <details className={styles.inline}>
        <summary>
          <CirclePlay aria-hidden size={20} />
          {t('demo.open')}
        </summary>
        <Demo />
      </details>
    );
  }
  return (
    <>
      <Button variant="ghost" size="lg" icon={CirclePlay} onClick={() => setOpen(true)}>
        {t('demo.open')}
      </Button>
      <Dialog open={isOpen} size="md" title={t('demo.title')} onClose={() => setOpen(false)}>
        <Demo autoPlay />
      </Dialog>
    </>
  );
}

function Demo({ autoPlay }: { autoPlay?: boolean }): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  const steps = useEntries('demo.steps');
  const [hasFailed, setFailed] = useState(false);
  return (
    <div className={styles.demo}>
      {hasFailed ? (
        <Alert tone="error">{t('demo.failed')}</Alert>
      ) : (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- nobody speaks, and the list tells what happens
        <video
          {...SCREEN_SIZE}
          controls
          playsInline
          tabIndex={0}
          autoPlay={autoPlay}
          preload="none"
          src={pictureUrl(i18n.language, 'demo.mp4')}
          aria-label={t('demo.title')}
          onError={() => setFailed(true)}
        />
      )}
      <div className={page.stack}>
        <ol className={styles.steps}>
          {steps.map(([key, text]) => (
            <li key={key}>{text}</li>
          ))}
        </ol>
        <p className={styles.note}>{t('demo.note')}</p>
      </div>
    </div>
  );
}
