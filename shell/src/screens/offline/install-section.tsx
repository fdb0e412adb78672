import { useOfflineText } from '@stavelight/shared/offline';
import { Button, Card } from '@stavelight/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { isInstalled } from '../../offline/is-installed';
import { useOffline } from '../../offline/use-offline';
import styles from './offline-screen.module.css';

export function InstallSection(): ReactElement | null {
  const t = useOfflineText();
  const prompt = useOffline(({ installPrompt }) => installPrompt);
  if (isInstalled()) return null;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

  function install(): void {
    prompt?.prompt().catch(() => undefined);
    // It can be shown once. After a refusal, the browser sends another.
    useOffline.setState({ installPrompt: undefined });
  }

  return (
    <Card title={t('install.title')}>
      <p className={styles.note}>
        {t('install.text')} {!prompt && t(isIos ? 'install.ios' : 'install.menu')}
      </p>
      {prompt && (
        <Button className={styles.action} variant="primary" icon={Download} onClick={install}>
          {t('install.action')}
        </Button>
      )}
    </Card>
  );
}
