import { type AuthContext, isApiError, isValidEmail, LIMITS, normalizeEmail } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api, type Flash, useDevice } from '@stavelight/shared/runtime';
import { Alert, Button, EmailField, Field } from '@stavelight/shared/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { LegalLinks } from '../../common/legal-links';
import { wrongProvider } from '../../common/sign-in/connect';
import { Notice } from '../../common/sign-in/provider-buttons';
import styles from './sign-in.module.css';
import type { Step } from './step';

interface Props {
  context: AuthContext;
  initialEmail: string;
  onStep: (step: Step) => void;
  /** Other ways to sign in, given the promo code as it now stands in its field. */
  children: (promoCode: string) => ReactNode;
}

type Problems = Partial<Record<'email' | 'promoCode' | 'general', string>> & { notice?: Flash };

export function EmailForm({ context, initialEmail, onStep, children }: Props): ReactElement {
  const { t } = useTranslation('account');
  const [query] = useSearchParams();
  const [email, setEmail] = useState(initialEmail);
  const [promoCode, setPromoCode] = useState(query.get('promo_code') ?? '');
  const survey = useDevice((device) => device.survey);
  const [tried, setTried] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problems>({});

  async function submit(): Promise<void> {
    setTried(true);
    if (busy || !isValidEmail(email)) return;
    setBusy(true);
    setProblems({});
    const request = { email: normalizeEmail(email) };
    try {
      await (context === 'login'
        ? api.signIn(request)
        : api.signUp({ ...request, promo_code: promoCode, onboarding: survey }));
      onStep({ context: 'verification', ...request });
    } catch (error) {
      if (wasJustSent(error)) onStep({ context: 'verification', ...request });
      else setProblems(describe(error));
    }
    setBusy(false);
  }

  function describe(error: unknown): Problems {
    if (!isApiError(error)) return { general: failureText(t, error) };
    if (error.code === 'email_taken' || error.code === 'unknown_email') return { email: t(`email.${error.code}`) };
    if (error.code === 'wrong_provider') return { notice: wrongProvider(error.details.auth_provider) };
    if (error.details.fields?.promo_code) return { promoCode: t('email.promo-unknown') };
    if (error.details.fields?.email) return { email: t('common:email.invalid') };
    return { general: failureText(t, error) };
  }

  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <p className={styles.lead}>{t(`${context}.text`)}</p>
      <EmailField
        data-autofocus
        value={email}
        validate={tried}
        error={problems.email}
        onChange={(value) => {
          setEmail(value);
          setProblems({});
        }}
      />
      {context === 'signup' && query.has('promo_code') && (
        <Field
          label={t('email.promo-code')}
          autoComplete="off"
          value={promoCode}
          error={problems.promoCode}
          onChange={(event) => setPromoCode(event.currentTarget.value)}
        />
      )}
      {problems.general && <Alert tone="error">{problems.general}</Alert>}
      {problems.notice && <Notice message={problems.notice} />}
      <Button type="submit" variant="primary" size="lg" wide busy={busy}>
        {t('email.submit')}
      </Button>
      {children(promoCode)}
      {context === 'signup' && <LegalLinks lead={t('legal.consent')} />}
      <p className={styles.switch}>
        {t(`${context}.switch-question`)}
        <button
          type="button"
          onClick={() => {
            setProblems({});
            onStep({ context: context === 'login' ? 'signup' : 'login', email });
          }}
        >
          {t(`${context}.switch`)}
        </button>
      </p>
    </form>
  );
}

/** Someone who closed the dialog and asks again at once needs the boxes, not a second code. */
function wasJustSent(error: unknown): boolean {
  return (
    isApiError(error, 'rate_limited') && (error.details.retry_after_seconds ?? Infinity) <= LIMITS.codeResendSeconds
  );
}
