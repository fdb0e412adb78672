import { type AuthContext, paths } from '@stavelight/shared/contract';
import { ButtonLink } from '@stavelight/shared/ui';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { LegalLinks } from './legal-links';
import { ProviderButtons } from './sign-in/provider-buttons';
import styles from './sign-in-options.module.css';

const CARRIED_ON = ['next', 'email', 'promo_code'];

/** Apple, Google and e-mail. Takes `next`, `email` and `promo_code` from the address. */
export function SignInOptions({ context }: { context: AuthContext }): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const emailQuery = new URLSearchParams([
    ['context', context],
    ...[...query].filter(([name]) => CARRIED_ON.includes(name)),
  ]);
  const intent = { context, next: query.get('next') ?? undefined, promoCode: query.get('promo_code') ?? undefined };
  return (
    <div className={styles.options}>
      <ProviderButtons intent={intent} go={(path) => void navigate(path, { replace: true })} />
      <ButtonLink variant="primary" size="lg" wide icon={Mail} to={`${paths.emailAuth}?${emailQuery}`}>
        {t('social.email')}
      </ButtonLink>
      {context === 'signup' && <LegalLinks lead={t('legal.consent')} />}
    </div>
  );
}
