import { ApiError } from '@stavelight/shared/contract';
import { storeEventRequest } from '@stavelight/shared/contract/schemas';
import { parse } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { isSameSecret } from '../../../platform/signer';
import { onlyOnce, queueSync } from '../events';

/** Everyone that an event names is read again: a restore takes a purchase from one account to give it to another. */
export async function receiveStoreEvent(services: Services, body: unknown, authorization = ''): Promise<void> {
  const expected = services.config.billing.revenueCat?.webhookAuthorization;
  if (!expected || !isSameSecret(expected, authorization)) {
    throw new ApiError('unauthorized', 'The Authorization header is not the one set for this webhook.');
  }
  const { id, ...named } = parse(storeEventRequest, body).event;
  const customerIds = Object.values(named).flatMap((value) => value ?? []);
  await onlyOnce(services, `store:${id}`, (tx) => queueSync(services, tx, 'store', customerIds));
}
