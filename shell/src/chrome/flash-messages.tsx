import { dismissFlash, type ShownFlash, useFlashes } from '@stavelight/shared/runtime';
import { Alert, IconButton } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './flash-messages.module.css';

export function FlashMessages(): ReactElement {
  const { t } = useTranslation('common');
  const flashes = useFlashes((state) => state.flashes);
  return (
    <section aria-label={t('bars.messages')} aria-live="polite" className={styles.messages}>
      {flashes.map((shown) => (
        <FlashMessage key={shown.id} shown={shown} />
      ))}
    </section>
  );
}

function FlashMessage({ shown }: { shown: ShownFlash }): ReactElement {
  const { tone, key, values, link, topic, durationMs } = shown;
  const { t } = useTranslation('common');
  const [attended, setAttended] = useState(false);
  const dismiss = (): void => dismissFlash(topic);

  // A message waits while it is being pointed at or has the focus.
  useEffect(() => {
    if (attended) return undefined;
    const timer = setTimeout(() => dismissFlash(topic), durationMs);
    return () => clearTimeout(timer);
  }, [attended, topic, durationMs]);

  return (
    <div
      className={styles.message}
      onPointerEnter={() => setAttended(true)}
      onPointerLeave={() => setAttended(false)}
      onFocus={() => setAttended(true)}
      onBlur={() => setAttended(false)}
    >
      <Alert
        tone={tone}
        title={t(`${key}.title`, { replace: values })}
        action={
          <IconButton icon={X} size="sm" label={t('actions.dismiss')} className={styles.close} onClick={dismiss} />
        }
      >
        {t(`${key}.text`, { replace: values, defaultValue: '' })}
        {link && (
          <Link to={link.to} className={styles.link} onClick={dismiss}>
            {t(link.labelKey)}
          </Link>
        )}
      </Alert>
    </div>
  );
}
