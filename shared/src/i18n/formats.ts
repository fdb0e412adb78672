const BYTE_UNITS = ['Bytes', 'KB', 'MB', 'GB'];

export function formatFileSize(bytes: number, language: string): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const amount = (bytes / 1024 ** power).toLocaleString(language, { maximumFractionDigits: power > 1 ? 1 : 0 });
  return `${amount} ${BYTE_UNITS[power]}`;
}

/** The day of an ISO time in the reader's time zone. A bare date, such as 2026-03-29, is the same day everywhere. */
export function formatDay(
  iso: string,
  language: string,
  format: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(iso).toLocaleDateString(language, { ...format, timeZone: iso.includes('T') ? undefined : 'UTC' });
}

/** In the reader's time zone: the time for today, the day for this year, otherwise the full date. */
export function formatRecentDate(date: Date, language: string, now: Date = new Date()): string {
  if (date.toDateString() === now.toDateString()) return date.toLocaleTimeString(language, { timeStyle: 'short' });
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language, { day: 'numeric', month: 'short', year });
}

/** Such as `1:05` or, with digits, `1:05.25`. */
export function clockText(seconds: number, digits = 0): string {
  const units = Math.floor(seconds * 10 ** digits + 1e-6) / 10 ** digits;
  return `${Math.floor(units / 60)}:${(units % 60).toFixed(digits).padStart(digits > 0 ? 3 + digits : 2, '0')}`;
}

/** With a plus or a true minus sign, and none on zero. */
export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return `${value < 0 ? '−' : '+'}${size}`;
}
