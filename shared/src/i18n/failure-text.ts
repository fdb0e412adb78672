import type { TFunction } from 'i18next';
import { isApiError } from '../contract';

/** A sentence for a failed call, for the causes that any call can meet. Others keep the server's own sentence. */
export function failureText(t: TFunction, error: unknown): string {
  if (!isApiError(error)) return t('common:flash.general.text');
  if (error.code === 'rate_limited') {
    const seconds = error.details.retry_after_seconds ?? 60;
    return seconds < 60
      ? t('common:failures.wait-seconds', { count: seconds })
      : t('common:failures.wait-minutes', { count: Math.ceil(seconds / 60) });
  }
  return t(`common:failures.${error.code}`, { defaultValue: '' }) || sentenceText(t, error.message);
}

/** An English sentence from the server, the recogniser or a reader, in the language in use. */
export function sentenceText(t: TFunction, text: string): string {
  return t('common:sentence', { text });
}
