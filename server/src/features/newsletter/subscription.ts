import { ApiError, type Language } from '@stavelight/shared/contract';
import { HOUR_MS } from '../../platform/clock';
import { spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import type { Signer } from '../../platform/signer';
import { findReaderById, isAwaited } from './readers';

const REQUESTS_PER_IP_HOUR = 20;

/**
 * Ends in the same way whether the address is new, waiting or confirmed, so that nobody learns who reads. An address
 * gets at most one mail an hour, and none once it is confirmed.
 */
export async function subscribe(
  { db, clock, config, jobs, signer }: Services,
  { email, language, ip }: { email: string; language: Language; ip: string },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (config.limitsByIp) {
      const byIp = { key: `newsletter-from:${ip}`, max: REQUESTS_PER_IP_HOUR };
      await spendHourly(tx, clock, byIp, 'Too many sign-ups came from this network. Try again later.');
    }
    const request = { language, requested_at: clock.now() };
    const due = await tx
      .insertInto('newsletter_readers')
      .values({ id: readerId(signer, email), email, ...request })
      .onConflict((conflict) =>
        conflict
          .column('email')
          .doUpdateSet(request)
          .where('newsletter_readers.confirmed_at', 'is', null)
          .where('newsletter_readers.requested_at', '<=', clock.now(-HOUR_MS)),
      )
      .returning('id')
      .executeTakeFirst();
    if (due) await jobs.enqueue(tx, 'send-newsletter-confirmation', { readerId: due.id });
  });
}

/** The same for an address each time, so that the link in an old issue also ends a subscription that was made anew. */
function readerId(signer: Signer, email: string): string {
  return signer.digest('newsletter-reader', email).toString('hex', 0, 16);
}

export async function confirm(deps: Services, token: string): Promise<void> {
  const id = deps.signer.open('newsletter-confirm', token);
  const reader = id ? await findReaderById(deps.db, id) : undefined;
  if (reader?.confirmed_at) return;
  if (!reader || !isAwaited(deps, reader)) {
    throw new ApiError('not_found', 'This link has expired or is incomplete. Sign up again for a new one.');
  }
  await deps.db
    .updateTable('newsletter_readers')
    .set({ confirmed_at: deps.clock.now() })
    .where('id', '=', reader.id)
    .execute();
}

/** The link never expires, and following it twice does no harm. */
export async function unsubscribe({ db, signer }: Services, token: string): Promise<void> {
  const id = signer.open('newsletter-leave', token);
  if (!id) throw new ApiError('not_found', 'This link is incomplete. Open it again from the newsletter.');
  await db.deleteFrom('newsletter_readers').where('id', '=', id).execute();
}
