/** In UTC, so that a page says the same day everywhere. */
export function formatDay(date: string, language: string): string {
  return new Date(date).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}
