import { matchLanguage } from '../contract';
import { createI18n } from '../i18n';
import { useDevice } from './device';

export const i18n = createI18n();

/** Called once by the shell, which renders when it resolves. From then on the page follows every change of choice. */
export function startLanguage(): Promise<void> {
  useDevice.subscribe(() => void follow());
  return follow();
}

async function follow(): Promise<void> {
  const language = matchLanguage([useDevice.getState().language, ...navigator.languages]);
  await i18n.setLanguage(language).catch(() => undefined);
  document.documentElement.lang = i18n.language;
}
