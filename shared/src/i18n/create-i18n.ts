import { createInstance, type i18n } from 'i18next';
import common from './locales/en.json';

/** Holds the `common` namespace. Each remote's messages are added when it loads. */
export function createI18n(): i18n {
  const instance = createInstance();
  void instance.init({
    lng: 'en',
    fallbackLng: 'en',
    defaultNS: 'common',
    resources: { en: { common } },
    initAsync: false,
    // React escapes what it renders. `skipOnVariables` keeps a title such as "$t(x)" from being expanded.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  return instance;
}
