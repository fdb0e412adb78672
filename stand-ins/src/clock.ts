export const DAY_MS = 24 * 3600 * 1000;

/** The real time, plus whatever has been skipped. */
export class StandInClock {
  skippedMs = 0;

  nowMs(): number {
    return Date.now() + this.skippedMs;
  }

  nowSeconds(): number {
    return Math.floor(this.nowMs() / 1000);
  }
}

/** The same day of a later month, or that month's last. */
export function addMonths(timeMs: number, months: number): number {
  const date = new Date(timeMs);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}
