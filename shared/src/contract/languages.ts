export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that its readers find it on any page. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', de: 'Deutsch' };

/** The first of a reader's language tags that is offered, whatever its region: `de-AT` is German. Otherwise English. */
export function matchLanguage(tags: readonly (string | null | undefined)[]): Language {
  const wanted = tags.map((tag) => tag?.split('-')[0]?.toLowerCase() as Language);
  return wanted.find((language) => LANGUAGES.includes(language)) ?? 'en';
}
