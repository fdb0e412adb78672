import { useTranslation } from 'react-i18next';

/** The members of a group of messages, by key and in the order in which they are written. */
export function useEntries<Entry = string>(key: string, values: object = {}): [string, Entry][] {
  const { t } = useTranslation('marketing');
  return Object.entries(t(key, { ...values, returnObjects: true }) as Record<string, Entry>);
}
