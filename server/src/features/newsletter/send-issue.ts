import { randomUUID } from 'node:crypto';
import type { Tx } from '../../platform/db/schema';
import { OperatorError } from '../../platform/operator-error';
import { lockKey } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import type { Issue } from './issue-file';
import { findReader, listReaders, type Reader } from './readers';

/** Queues a mail for each reader, for all or for none. With `trialTo`, only that reader gets it. */
export async function sendIssue(
  { db, clock, config, jobs }: Pick<Services, 'db' | 'clock' | 'config' | 'jobs'>,
  issue: Issue,
  trialTo?: string,
): Promise<string> {
  if (!config.smtpUrl) throw new OperatorError('Set SMTP_URL to send the newsletter.');
  return db.transaction().execute(async (tx) => {
    const readers = trialTo === undefined ? await readersOf(tx, issue) : [await trialReader(tx, trialTo)];
    const issueId = randomUUID();
    const row = { ...issue, id: issueId, is_trial: trialTo !== undefined, created_at: clock.now() };
    await tx.insertInto('newsletter_issues').values(row).execute();
    for (const { id } of readers) await jobs.enqueue(tx, 'send-newsletter', { issueId, readerId: id });
    const whom = trialTo ?? `${readers.length} ${readers.length === 1 ? 'reader' : 'readers'}`;
    return `Queued "${issue.subject}" for ${whom}. The server sends it while it runs.`;
  });
}

/** Refuses an issue that these readers have had, so that repeating a command cannot mail everyone twice. */
async function readersOf(tx: Tx, { subject, language }: Issue): Promise<Reader[]> {
  await lockKey(tx, 'newsletter-issue');
  const namesakes = await tx
    .selectFrom('newsletter_issues')
    .select(['language', 'created_at'])
    .where('subject', '=', subject)
    .where('is_trial', '=', false)
    .execute();
  const earlier = namesakes.find((other) => !language || !other.language || other.language === language);
  if (earlier) {
    const day = earlier.created_at.toISOString().slice(0, 10);
    throw new OperatorError(`An issue with this subject was sent on ${day}. Give a new issue a new subject.`);
  }
  const readers = (await listReaders(tx)).filter((reader) => !language || reader.language === language);
  if (readers.length === 0)
    throw new OperatorError(`The newsletter has no readers${language ? ` in "${language}"` : ''}.`);
  return readers;
}

async function trialReader(tx: Tx, email: string): Promise<Reader> {
  const reader = await findReader(tx, email);
  if (!reader?.confirmed_at) throw new OperatorError(`${email} does not read the newsletter. Subscribe with it first.`);
  return reader;
}
