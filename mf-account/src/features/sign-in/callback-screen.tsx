import { isApiError, paths, type SocialProvider, withNext } from '@stavelight/shared/contract';
import { flash } from '@stavelight/shared/runtime';
import { Loading } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { connect, connectFailure, PROVIDER_NAMES } from '../../common/sign-in/connect';
import { takeProviderAnswer } from '../../common/sign-in/provider-tokens';

const CANCELLED = ['access_denied', 'user_cancelled_authorize'];

export const AppleCallbackScreen = (): ReactElement => <CallbackScreen provider="apple" />;
export const GoogleCallbackScreen = (): ReactElement => <CallbackScreen provider="google" />;

/** Where a provider's page returns to. Every way on replaces this address, which holds the tokens. */
function CallbackScreen({ provider }: { provider: SocialProvider }): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const { hash } = useLocation();
  const hasStarted = useRef(false);

  useEffect(() => {
    if (hasStarted.current) return;
    hasStarted.current = true;
    void finish(provider, hash, (path) => void navigate(path, { replace: true }));
  }, [provider, hash, navigate]);

  return <Loading label={t('social.signing-in', { provider: PROVIDER_NAMES[provider] })} />;
}

async function finish(provider: SocialProvider, fragment: string, go: (path: string) => void): Promise<void> {
  const answer = takeProviderAnswer(provider, fragment);
  let promoCode = answer?.intent.promoCode;
  try {
    if (answer?.tokens) return await connect(provider, answer.tokens, answer.intent, go);
    if (fragment && !CANCELLED.includes(answer?.error ?? '')) flash(connectFailure(provider, undefined));
  } catch (error) {
    flash(connectFailure(provider, error));
    if (isApiError(error) && error.details.fields?.promo_code) promoCode = undefined;
  }
  const query = new URLSearchParams({ context: answer?.intent.context ?? 'login' });
  if (promoCode) query.set('promo_code', promoCode);
  go(withNext(`${paths.socialAuth}?${query}`, answer?.intent.next));
}
