import { paths } from '@stavelight/shared/contract';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { ProviderButtons, useProviders } from '../../common/sign-in/provider-buttons';
import { CodeForm } from './code-form';
import { EmailForm } from './email-form';
import styles from './sign-in.module.css';
import type { Step } from './step';

interface Props {
  step: Step;
  /** Where to go once signed in. */
  next: string | undefined;
  onStep: (step: Step) => void;
}

/** The address, then the code. The dialog and the page differ only in where they keep the step. */
export function SignInForm({ step: { context, email }, next, onStep }: Props): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const hasProviders = useProviders().length > 0;
  const [cameFrom, setCameFrom] = useState<Step['context']>('signup');

  function go(path: string): void {
    if (path !== pathname + search) void navigate(path, { replace: pathname === paths.emailAuth });
  }

  if (context === 'verification') {
    return <CodeForm {...{ email, next, go }} onChangeEmail={() => onStep({ context: cameFrom, email })} />;
  }
  return (
    <EmailForm
      context={context}
      initialEmail={email}
      onStep={(step) => {
        setCameFrom(context);
        onStep(step);
      }}
    >
      {(promoCode) =>
        hasProviders && (
          <div className={styles.providers}>
            <p className={styles.or}>{t('social.or')}</p>
            <ProviderButtons intent={{ context, next, promoCode }} go={go} />
          </div>
        )
      }
    </EmailForm>
  );
}
