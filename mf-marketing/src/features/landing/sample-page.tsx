import { flashGeneralFailure } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { Music } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './sample-page.module.css';
import sampleUrl from './sample-page.png';

/** The upload dialog makes the title from this. */
const SAMPLE_FILE_NAME = 'Greensleeves.png';

/** Hands over the very picture that the hero shows, to be scanned like any other. */
export function SampleButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const { t } = useTranslation('marketing');
  const [busy, setBusy] = useState(false);

  async function take(): Promise<void> {
    setBusy(true);
    try {
      const response = await fetch(sampleUrl);
      if (!response.ok) throw new Error(`The sample page answered ${response.status}.`);
      onFiles([new File([await response.blob()], SAMPLE_FILE_NAME, { type: 'image/png' })]);
    } catch {
      flashGeneralFailure();
    }
    setBusy(false);
  }

  return (
    <Button size="lg" icon={Music} busy={busy} onClick={() => void take()}>
      {t('hero.sample')}
    </Button>
  );
}

/** The sample, with a band of light passing down it. */
export function SamplePage(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <div className={styles.stage}>
      <div className={styles.page}>
        <img src={sampleUrl} alt={t('hero.sample-alt')} width={1985} height={2807} fetchPriority="high" />
      </div>
    </div>
  );
}
