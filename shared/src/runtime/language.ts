import { type Language, matchLanguage } from '../contract';
import { createI18n } from '../i18n';
import { useDevice } from './device';
import { useSession } from './session';

export const i18n = createI18n();

/** The account's choice, else the one made on this device, else the browser's. */
export function wantedLanguage(): Language {
  return matchLanguage([useSession.getState().user?.language, useDevice.getState().language, ...navigator.languages]);
}

/** Called once by the shell, which renders when it resolves. From then on the page follows every change of choice. */
export function startLanguage(): Promise<void> {
  let plainTitle = i18n.t('page-title');
  i18n.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    if (document.title === plainTitle) document.title = i18n.t('page-title');
    plainTitle = i18n.t('page-title');
  });
  useDevice.subscribe(() => void followChoice());
  useSession.subscribe(() => void followChoice());
  return followChoice();
}

/** If the texts cannot be fetched, the language in use stays. */
export function followChoice(): Promise<void> {
  return i18n.setLanguage(wantedLanguage()).catch(() => undefined);
}
