import { paths } from '@stavelight/shared/contract';
import { sentenceText } from '@stavelight/shared/i18n';
import { type Delivery, openOverlay } from '@stavelight/shared/runtime';
import { Alert, Button } from '@stavelight/shared/ui';
import { CloudOff, Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './result.module.css';

/** What became of the result. */
export function DeliveryNote({ delivery }: { delivery: Delivery | undefined }): ReactElement {
  const { t } = useTranslation('training');
  if (delivery?.status === 'refused') {
    return (
      <Alert tone="error" title={t('result.refused')}>
        {sentenceText(t, delivery.error.message)}
      </Alert>
    );
  }
  if (delivery?.status === 'waiting') return <Alert icon={CloudOff}>{t('result.waiting')}</Alert>;
  if (delivery?.status === 'guest') {
    const signUp = (): void => openOverlay('account/sign-in', { context: 'signup', next: paths.earProgress });
    return (
      <Alert
        action={
          <Button size="sm" onClick={signUp}>
            {t('result.sign-up')}
          </Button>
        }
      >
        {t('result.guest')}
      </Alert>
    );
  }
  const days = delivery?.status === 'saved' ? delivery.answer.streak.combined.total : 0;
  return (
    <p role="status" className={styles.saved}>
      {days > 0 && <Flame aria-hidden size={18} />}
      {t(delivery ? 'result.saved' : 'result.saving', { count: days })}
    </p>
  );
}
