import { paths, withNext } from '@stavelight/shared/contract';
import { lastAttempt } from '../../common/payments';

/** The paywall's last page, still bound for where the buyer was going. */
export function plansPath(): string {
  return withNext(`${paths.paywall}?page=paywall`, lastAttempt.read()?.next ?? undefined);
}
