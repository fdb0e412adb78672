import { DAY_MS } from '../../platform/clock';
import type { Db } from '../../platform/db/schema';
import type { PushJob } from '../../platform/jobs';
import type { PushMessage } from '../../platform/push';
import type { Services } from '../../platform/services';
import { dropPushToken } from '../accounts';

/** Does nothing while no push service is set up. */
export async function queuePush({ pusher, jobs, clock }: Services, db: Db, message: PushMessage): Promise<void> {
  if (pusher) await jobs.enqueue(db, 'send-push', { message, staleAt: clock.now(DAY_MS).toISOString() });
}

export async function sendPush({ pusher, jobs, clock, db }: Services, job: PushJob): Promise<void> {
  if (!pusher || new Date(job.staleAt) < clock.now()) return;
  const outcome = await pusher.send(job.message);
  if (outcome.kind === 'dead-token') await dropPushToken(db, job.message.token);
  if (outcome.kind === 'wait') await jobs.enqueue(db, 'send-push', job, outcome.seconds);
}
