import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

/** For texts that several remotes show and the shell's first download has no room for: they come with their component. */
export function useOwnText(namespace: string, english: object): TFunction {
  const { i18n } = useTranslation();
  const { language } = i18n;
  return useMemo(() => {
    if (!i18n.hasResourceBundle('en', namespace)) i18n.addResourceBundle('en', namespace, english);
    return i18n.getFixedT(language, namespace);
  }, [i18n, language, namespace, english]);
}
