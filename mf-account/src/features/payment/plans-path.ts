import { paths, withNext } from '@stavelight/shared/contract';
import { lastAttempt } from '../../common/payments';

/** The paywall's last page as it was left, still bound for where the buyer was going. */
export function plansPath(): string {
  const { plan = 'yearly', next } = lastAttempt.read() ?? {};
  return withNext(`${paths.paywall}?page=paywall&plan=${plan}`, next ?? undefined);
}
