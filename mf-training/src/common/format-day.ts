/** A calendar day such as 2026-03-29 belongs to no time zone, so none may shift it. */
export function formatDay(day: string, language: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language, { ...format, timeZone: 'UTC' });
}
