import { paths } from '@stavelight/shared/contract';
import { type OverlayProps, useGuestScan, useSession } from '@stavelight/shared/runtime';
import { Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { SignInForm } from './sign-in-form';
import type { Step } from './step';

export function SignInDialog({ context, email, next, onClose }: OverlayProps<'account/sign-in'>): ReactElement {
  const { t } = useTranslation('account');
  const [query] = useSearchParams();
  const [step, setStep] = useState<Step>({ context, email: email ?? query.get('email') ?? '' });

  // The visitor stays on the screen under the dialog, unless that is the home page or a scan of theirs is waiting.
  const { pathname, search } = useLocation();
  const hasGuestScan = useGuestScan(({ guestScan }) => guestScan?.email === step.email);
  const here = pathname === paths.home || hasGuestScan ? undefined : pathname + search;

  // The sign-in may also have happened in another tab.
  const signedIn = useSession(({ user }) => user !== undefined);
  useEffect(() => {
    if (signedIn) onClose();
  }, [signedIn, onClose]);

  // A provider's sign-in can lead to the survey while the visitor is still a guest.
  const openedAt = useRef(pathname);
  useEffect(() => {
    if (pathname === paths.onboarding && openedAt.current !== pathname) onClose();
  }, [pathname, onClose]);

  return (
    <Dialog title={t(`${step.context}.title`)} onClose={onClose}>
      <SignInForm step={step} next={next ?? here} onStep={setStep} />
    </Dialog>
  );
}
