import { paths } from '@stavelight/shared/contract';
import { type OverlayProps, platform, track } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog, Field } from '@stavelight/shared/ui';
import { Share2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

const CLOSE_AFTER_MS = 1000;

export function ChallengeOverlay({ streakDays, test, onClose }: OverlayProps<'training/challenge'>): ReactElement {
  const { t } = useTranslation('training');
  const [outcome, setOutcome] = useState<'shared' | 'cancelled' | 'copied' | 'failed'>();
  // A friend can take an ear test without an account.
  const url = location.origin + (test?.path ?? paths.earProgress);
  const text = test ? t('challenge.score', { score: test.score }) : t('challenge.streak', { count: streakDays ?? 0 });

  useEffect(() => {
    if (outcome !== 'shared' && outcome !== 'copied') return undefined;
    const timer = setTimeout(onClose, CLOSE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [outcome, onClose]);

  async function share(): Promise<void> {
    track('challenge_friend');
    setOutcome(await platform.share({ title: t('challenge.share-title'), text, url }).catch(() => 'failed' as const));
  }

  return (
    <Dialog
      title={t('challenge.title')}
      description={text}
      onClose={onClose}
      actions={
        <Button data-autofocus variant="primary" icon={Share2} onClick={() => void share()}>
          {t('challenge.share')}
        </Button>
      }
    >
      <Field readOnly label={t('challenge.link')} value={url} onFocus={(event) => event.target.select()} />
      {outcome === 'copied' && <Alert tone="success">{t('challenge.copied')}</Alert>}
      {outcome === 'failed' && <Alert tone="warning">{t('challenge.failed')}</Alert>}
    </Dialog>
  );
}
