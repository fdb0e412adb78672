import { endpoints, isValidEmail, paths } from '@stavelight/shared/contract';
import { useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Alert, Button, EmailField } from '@stavelight/shared/ui';
import { MailCheck, Newspaper } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './newsletter.module.css';
import { Panel } from './panel';
import { useCall } from './use-call';

export function SignUp(): ReactElement {
  const { t } = useTranslation('marketing');
  const [email, setEmail] = useState(useSession(({ user }) => user?.email ?? ''));
  const [tried, setTried] = useState(false);
  const isPrinted = useServerConfig()?.code_delivery === 'terminal';
  const { status, problem, send, reset } = useCall(endpoints.subscribeNewsletter);

  if (status === 'done') {
    return (
      <Panel isAnswer icon={MailCheck} title={t('newsletter.sent.title')} text={t('newsletter.sent.text', { email })}>
        {isPrinted && <Alert>{t('newsletter.sent.terminal')}</Alert>}
        <Button onClick={reset}>{t('newsletter.sent.change')}</Button>
      </Panel>
    );
  }
  return (
    <Panel icon={Newspaper} title={t('newsletter.title')} text={t('newsletter.text')}>
      <form
        noValidate
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (isValidEmail(email)) send({ email });
        }}
      >
        <EmailField value={email} validate={tried} onChange={setEmail} />
        {problem && <Alert tone="error">{problem}</Alert>}
        <Button type="submit" variant="primary" size="lg" busy={status === 'busy'}>
          {t('newsletter.subscribe')}
        </Button>
      </form>
      <p className={styles.note}>
        {t('newsletter.note')} <Link to={paths.privacyPolicy}>{t('legal.privacy.title')}</Link>
      </p>
    </Panel>
  );
}
