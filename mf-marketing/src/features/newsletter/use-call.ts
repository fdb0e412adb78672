import { type Endpoint, isApiError } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api } from '@stavelight/shared/runtime';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface Call {
  status: 'idle' | 'busy' | 'done' | 'not-found';
  /** Why the last attempt failed, if trying again may help. */
  problem?: string;
}

export function useCall(endpoint: Endpoint): Call & { send: (json: object) => void; reset: () => void } {
  const { t } = useTranslation('marketing');
  const [call, setCall] = useState<Call>({ status: 'idle' });

  async function send(json: object): Promise<void> {
    if (call.status === 'busy') return;
    setCall({ status: 'busy' });
    try {
      await api.call({ endpoint, json });
      setCall({ status: 'done' });
    } catch (error) {
      setCall(
        isApiError(error, 'not_found') ? { status: 'not-found' } : { status: 'idle', problem: failureText(t, error) },
      );
    }
  }
  return { ...call, send: (json) => void send(json), reset: () => setCall({ status: 'idle' }) };
}
