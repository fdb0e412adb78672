import { type Language, matchLanguage } from '../contract';
import { createI18n } from '../i18n';
import { useDevice } from './device';
import { useSession } from './session';

export const i18n = createI18n();

/** From `?lang=` in the address that the visit began with. */
let linkedLanguage: string | null = null;

/** The account's choice, else the one made on this device, else the link's, else the browser's. */
export function wantedLanguage(): Language {
  const chosen = [useSession.getState().user?.language, useDevice.getState().language];
  return matchLanguage([...chosen, linkedLanguage, ...navigator.languages]);
}

/** Called once by the shell, which renders when it resolves. From then on the page follows every change of choice. */
export async function startLanguage(): Promise<void> {
  linkedLanguage = new URLSearchParams(location.search).get('lang');
  let plainTitle = i18n.t('page-title');
  i18n.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    if (document.title === plainTitle) document.title = i18n.t('page-title');
    plainTitle = i18n.t('page-title');
  });
  useDevice.subscribe(() => void followChoice());
  useSession.subscribe(() => void followChoice());
  await followChoice();
  // A prerendered page comes with its own title, which would stay on every screen that sets none.
  document.title = i18n.t('page-title');
}

/** If the texts cannot be fetched, the language in use stays. */
export function followChoice(): Promise<void> {
  return i18n.setLanguage(wantedLanguage()).catch(() => undefined);
}
