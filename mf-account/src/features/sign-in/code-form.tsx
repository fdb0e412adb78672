import { type AuthProvider, isApiError, LIMITS } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api, closeOverlay, openOverlay, useGuestScan, useServerConfig } from '@stavelight/shared/runtime';
import { Alert, Button, FieldError, Spinner } from '@stavelight/shared/ui';
import { ScanLine, SquareTerminal } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { wrongProvider } from '../../common/sign-in/connect';
import { finishSignIn } from '../../common/sign-in/finish-sign-in';
import { Notice, ProviderButtons } from '../../common/sign-in/provider-buttons';
import { CodeInput } from './code-input';
import styles from './sign-in.module.css';
import { useCountdown } from './use-countdown';

interface Props {
  email: string;
  /** Where to go once signed in. Without it, a scan made as a guest opens. */
  next: string | undefined;
  go: (path: string) => void;
  onChangeEmail: () => void;
}

type Status =
  | { kind: 'typing' | 'checking' | 'resending' | 'resent' }
  /** `spent` means that no code can work until a new one has been sent. */
  | { kind: 'refused'; text: string; spent: boolean };

export function CodeForm({ email, next, go, onChangeEmail }: Props): ReactElement {
  const { t } = useTranslation('account');
  const guestScan = useGuestScan((state) => (state.guestScan?.email === email ? state.guestScan : undefined));
  const inTerminal = useServerConfig()?.code_delivery === 'terminal';
  const [code, setCode] = useState('');
  const [status, setStatus] = useState<Status>({ kind: 'typing' });
  const [resendInSeconds, restartWait] = useCountdown(LIMITS.codeResendSeconds);
  const [originalProvider, setOriginalProvider] = useState<AuthProvider>();
  const errorId = useId();
  const refusal = status.kind === 'refused' ? status : undefined;

  async function verify(magic_token: string): Promise<void> {
    setStatus({ kind: 'checking' });
    try {
      const login = await api.verifyCode({ email, magic_token, ticket: guestScan?.ticket });
      await finishSignIn(login, next, go);
    } catch (error) {
      if (isApiError(error, 'wrong_provider')) return setOriginalProvider(error.details.auth_provider);
      setCode('');
      setStatus({ kind: 'refused', ...describe(error) });
    }
  }

  function describe(error: unknown): { text: string; spent: boolean } {
    if (isApiError(error, 'code_expired')) return { text: t('code.expired'), spent: true };
    if (isApiError(error, 'too_many_attempts')) return { text: t('code.locked'), spent: true };
    if (!isApiError(error, 'wrong_code')) return { text: failureText(t, error), spent: false };
    return { text: t('code.wrong', { count: error.details.remaining_attempts }), spent: false };
  }

  async function resend(): Promise<void> {
    setStatus({ kind: 'resending' });
    try {
      // The server forgets an unconfirmed address some time after its code has expired.
      await api.signIn({ email }).catch((error: unknown) => {
        if (!isApiError(error, 'unknown_email')) throw error;
        return api.signUp({ email });
      });
      setCode('');
      setStatus({ kind: 'resent' });
      restartWait();
    } catch (error) {
      setStatus({ kind: 'refused', text: failureText(t, error), spent: refusal?.spent ?? false });
    }
  }

  /** A guest's scan can only be claimed with the address it was uploaded under, so it is uploaded again. */
  function changeEmail(): void {
    if (!guestScan) return onChangeEmail();
    closeOverlay('account/sign-in');
    openOverlay('scanner/upload', {});
  }

  // A guest's upload sends a code to any address. The provider's sign-in claims the scan just as well.
  if (originalProvider) {
    return (
      <div className={styles.form}>
        <Notice message={wrongProvider(originalProvider)} />
        <ProviderButtons intent={{ context: 'login', next }} go={go} />
      </div>
    );
  }

  return (
    <div className={styles.form}>
      <p className={styles.lead}>
        {t(inTerminal ? 'verification.text-terminal' : 'verification.text')} <strong>{email}</strong>
      </p>
      {inTerminal && (
        <Alert icon={SquareTerminal} title={t('code.terminal-title')}>
          {t('code.terminal-text')}
        </Alert>
      )}
      {!refusal?.spent && (
        <CodeInput
          value={code}
          busy={status.kind === 'checking'}
          errorId={refusal && errorId}
          onChange={(value) => {
            setCode(value);
            if (value.length === LIMITS.codeLength) void verify(value);
            else setStatus({ kind: 'typing' });
          }}
        />
      )}
      {refusal && <FieldError id={errorId}>{refusal.text}</FieldError>}
      <p role="status" className={styles.status}>
        {status.kind === 'checking' && (
          <>
            <Spinner /> {t('code.checking')}
          </>
        )}
        {status.kind === 'resent' && t('code.resent')}
      </p>
      {guestScan && (
        <Alert tone="success" icon={ScanLine}>
          {t('code.scan-waiting', { title: guestScan.title })}
        </Alert>
      )}
      <div className={styles.options}>
        <Button
          size="sm"
          disabled={resendInSeconds > 0}
          busy={status.kind === 'resending'}
          onClick={() => void resend()}
        >
          {resendInSeconds > 0 ? t('code.resend-in', { seconds: resendInSeconds }) : t('code.resend')}
        </Button>
        <Button size="sm" variant="ghost" onClick={changeEmail}>
          {t('code.change-email')}
        </Button>
      </div>
    </div>
  );
}
