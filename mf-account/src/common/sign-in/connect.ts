import { isApiError, type SocialProvider, withNext } from '@stavelight/shared/contract';
import { type Flash, flash, platform, useDevice, useGuestScan } from '@stavelight/shared/runtime';
import { accountApi } from '../account-api';
import { SURVEY_PATH } from './destination';
import { finishSignIn } from './finish-sign-in';
import type { Intent, ProviderTokens } from './provider-tokens';

/** Trades a provider's tokens for a session and leads on from there. Rejects with whatever the user must be told. */
export async function connect(
  provider: SocialProvider,
  tokens: ProviderTokens,
  { context, next, promoCode }: Intent,
  go: (path: string) => void,
): Promise<void> {
  const appleRoute = platform.isNative ? 'connectApple' : 'connectAppleWeb';
  const { survey } = useDevice.getState();
  try {
    const login = await accountApi.connect(provider === 'google' ? 'connectGoogle' : appleRoute, {
      ...tokens,
      // Someone who has just taken the survey should not be sent to it again.
      context: survey ? 'signup' : context,
      promo_code: promoCode,
      onboarding: survey,
      ticket: useGuestScan.getState().guestScan?.ticket,
    });
    await finishSignIn(login, next, go);
  } catch (error) {
    if (!isApiError(error, 'onboarding_first')) throw error;
    flash({ tone: 'info', key: 'account:flash.onboarding-first', durationMs: 7000 });
    go(withNext(SURVEY_PATH, next));
  }
}

export function connectFailure(provider: SocialProvider, error: unknown): Flash {
  if (isApiError(error, 'wrong_provider')) return wrongProvider(error.details.auth_provider);
  const failure = { tone: 'error', durationMs: 10_000, values: { provider: PROVIDER_NAMES[provider] } } as const;
  if (!isApiError(error)) return { ...failure, key: 'account:flash.provider-failed' };
  if (error.details.fields?.promo_code) return { ...failure, key: 'account:flash.promo-unknown' };
  const isDown = error.code === 'network' || error.status >= 500;
  return { ...failure, key: `account:flash.${isDown ? 'provider-down' : 'provider-failed'}` };
}

export function wrongProvider(original = 'email'): Flash {
  return { tone: 'warning', key: `account:flash.wrong-provider.${original}` };
}

export const PROVIDER_NAMES: Record<SocialProvider, string> = { apple: 'Apple', google: 'Google' };
