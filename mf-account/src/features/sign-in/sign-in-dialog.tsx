import { type OverlayProps, useSession } from '@stavelight/shared/runtime';
import { Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { SignInForm } from './sign-in-form';
import type { Step } from './step';

export function SignInDialog({ context, email, next, onClose }: OverlayProps<'account/sign-in'>): ReactElement {
  const { t } = useTranslation('account');
  const [query] = useSearchParams();
  const [step, setStep] = useState<Step>({ context, email: email ?? query.get('email') ?? '' });

  // The sign-in may also have happened in another tab.
  const signedIn = useSession(({ user }) => user !== undefined);
  useEffect(() => {
    if (signedIn) onClose();
  }, [signedIn, onClose]);

  return (
    <Dialog title={t(`${step.context}.title`)} onClose={onClose}>
      <SignInForm step={step} next={next} onStep={setStep} />
    </Dialog>
  );
}
