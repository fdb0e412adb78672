import { createInstance, type i18n } from 'i18next';
import type { Language } from '../contract';
import common from './locales/en/common.json';

/** Fetches a namespace's messages in a language other than English. */
export type Translations = Partial<Record<Language, () => Promise<{ default: object }>>>;

export interface Messages {
  /** By language: those that come with the code, which is English. */
  messages: Record<string, object>;
  translations?: Translations;
}

export interface I18n extends i18n {
  /** Adds a namespace. Resolves once it is there in the language in use; if that cannot be fetched, English shows. */
  addMessages(namespace: string, messages: Messages): Promise<void>;
  /** Fetches every namespace in that language, and only then switches. Rejects, and stays, if one cannot be fetched. */
  setLanguage(language: Language): Promise<void>;
}

interface SharedTranslation {
  /** All the namespaces of `shared`. */
  default: Record<string, object>;
  formats: Record<string, (value: unknown) => string>;
}

const SHARED_TRANSLATIONS: Partial<Record<Language, () => Promise<SharedTranslation>>> = {
  de: () => import('./locales/de'),
};

/** Starts in English, with the `common` namespace. Works in Node as in a browser. */
export function createI18n(): I18n {
  const instance = createInstance();
  void instance.init({
    lng: 'en',
    fallbackLng: 'en',
    defaultNS: 'common',
    resources: { en: { common } },
    initAsync: false,
    parseMissingKeyHandler(key: string, fallback?: string) {
      if (fallback === undefined) console.error(`No text for ${key}`);
      return fallback ?? key;
    },
    // React escapes what it renders. `skipOnVariables` keeps a title such as "$t(x)" from being expanded.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });

  const added = new Map<string, Translations | undefined>();
  let wanted: Language = 'en';

  async function load(language: Language, namespace: string): Promise<void> {
    const loaded = await added.get(namespace)?.[language]?.();
    if (loaded) instance.addResourceBundle(language, namespace, loaded.default);
  }

  return Object.assign(instance, {
    async addMessages(namespace: string, { messages, translations }: Messages) {
      for (const [language, bundle] of Object.entries(messages)) {
        instance.addResourceBundle(language, namespace, bundle);
      }
      added.set(namespace, translations);
      await load(wanted, namespace).catch(() => undefined);
    },

    async setLanguage(language: Language) {
      wanted = language;
      const [shared] = await Promise.all([
        SHARED_TRANSLATIONS[language]?.(),
        ...[...added.keys()].map((namespace) => load(language, namespace)),
      ]);
      for (const [namespace, bundle] of Object.entries(shared?.default ?? {})) {
        instance.addResourceBundle(language, namespace, bundle);
      }
      for (const [name, format] of Object.entries(shared?.formats ?? {}))
        instance.services.formatter?.add(name, format);
      // A later choice may have overtaken this one.
      if (wanted === language && instance.language !== language) await instance.changeLanguage(language);
    },
  });
}
