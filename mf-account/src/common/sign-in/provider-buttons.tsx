import type { SignInClients, SocialProvider } from '@stavelight/shared/contract';
import { type Flash, platform, useServerConfig } from '@stavelight/shared/runtime';
import { Alert, Button } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { connect, connectFailure, PROVIDER_NAMES } from './connect';
import { ProviderMark } from './provider-marks';
import { askThePhone, type Intent, isOffered, leaveForProvider } from './provider-tokens';

interface Offer {
  provider: SocialProvider;
  clients: SignInClients;
}

/** The providers that this server has set up for this platform. */
export function useProviders(): Offer[] {
  const setUp = useServerConfig()?.sign_in;
  return (['apple', 'google'] as const).flatMap((provider) => {
    const clients = setUp?.[provider];
    return clients && isOffered(provider, clients) ? [{ provider, clients }] : [];
  });
}

export function ProviderButtons({ intent, go }: { intent: Intent; go: (path: string) => void }): ReactElement {
  const { t } = useTranslation('account');
  const [busy, setBusy] = useState<SocialProvider>();
  const [failure, setFailure] = useState<Flash>();

  async function start({ provider, clients }: Offer): Promise<void> {
    if (busy) return;
    setBusy(provider);
    setFailure(undefined);
    try {
      const tokens = await (platform.isNative
        ? askThePhone(provider, clients)
        : leaveForProvider(provider, clients, intent));
      if (tokens) await connect(provider, tokens, intent, go);
    } catch (error) {
      setFailure(connectFailure(provider, error));
    }
    setBusy(undefined);
  }

  return (
    <>
      {useProviders().map((offer) => (
        <Button key={offer.provider} size="lg" wide busy={busy === offer.provider} onClick={() => void start(offer)}>
          {busy !== offer.provider && <ProviderMark provider={offer.provider} />}
          {t('social.continue-with', { provider: PROVIDER_NAMES[offer.provider] })}
        </Button>
      ))}
      {failure && <Notice message={failure} />}
    </>
  );
}

/** A message in place, where a flash would lie behind a dialog. */
export function Notice({ message }: { message: Flash }): ReactElement {
  const { t } = useTranslation('account');
  const { tone, key, values } = message;
  return (
    <Alert tone={tone} title={t(`${key}.title`, { replace: values })}>
      {t(`${key}.text`, { replace: values })}
    </Alert>
  );
}
