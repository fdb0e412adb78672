import { randomUUID } from 'node:crypto';
import type { NewAccountFields } from '@stavelight/shared/contract';
import type { Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { readSurvey } from '../onboarding';
import { redeemPromo } from './promo-codes';

type Who = Pick<Row<'users'>, 'email'> & Partial<Pick<Row<'users'>, 'auth_provider' | 'provider_subject'>>;

/** The caller holds `lockCode` for the address, so that two sign-ups cannot both find it free. */
export async function createUser(
  deps: Pick<Services, 'clock'>,
  tx: Tx,
  who: Who,
  { promo_code, has_notifications_enabled, onboarding }: NewAccountFields,
): Promise<Row<'users'>> {
  const hasAnswers = onboarding && Object.keys(onboarding).length > 0;
  const user = await tx
    .insertInto('users')
    .values({
      id: randomUUID(),
      ...who,
      ...(hasAnswers && readSurvey(onboarding)),
      has_notifications_enabled: has_notifications_enabled ?? false,
      created_at: deps.clock.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (promo_code) await redeemPromo(deps, tx, user.id, promo_code);
  return user;
}
