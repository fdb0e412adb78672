import { paths } from '@stavelight/shared/contract';
import type { NewsletterJob } from '../../platform/jobs';
import type { Services } from '../../platform/services';
import { CONFIRMATION_DAYS, findReaderById, isAwaited } from './readers';

const TEXTS = {
  en: {
    subject: 'Confirm your Stavelight newsletter',
    action: 'Confirm',
    paragraphs: [
      'Would you like to get the Stavelight newsletter at this address?',
      `The link works for ${CONFIRMATION_DAYS} days. If you did not ask for it, do nothing: you will get no newsletter, and your address will be deleted.`,
    ],
    reason: 'You get this because you subscribed to the Stavelight newsletter.',
    leave: 'Unsubscribe',
  },
  de: {
    subject: 'Bestätige deinen Stavelight-Newsletter',
    action: 'Bestätigen',
    paragraphs: [
      'Möchtest du den Stavelight-Newsletter an diese Adresse bekommen?',
      `Der Link gilt ${CONFIRMATION_DAYS} Tage. Wenn du ihn nicht angefordert hast, tu einfach nichts: Du bekommst keinen Newsletter, und deine Adresse wird gelöscht.`,
    ],
    reason: 'Du bekommst diese Nachricht, weil du den Stavelight-Newsletter abonniert hast.',
    leave: 'Abbestellen',
  },
};

/** The `send-newsletter-confirmation` job. */
export async function deliverConfirmation(deps: Services, origin: string, job: { readerId: string }): Promise<void> {
  const reader = await findReaderById(deps.db, job.readerId);
  if (!reader || !isAwaited(deps, reader)) return;
  const { id, email, language } = reader;
  const url = `${origin}${paths.newsletter}?confirm=${deps.signer.sign('newsletter-confirm', id)}`;
  if (!deps.mailer) return deps.log.insteadOfMail(`Newsletter confirmation for ${email}: ${url}`);
  const { subject, action, paragraphs } = TEXTS[language];
  await deps.mailer.send({ to: email, language, subject, paragraphs, highlight: { text: action, url } });
}

/** The `send-newsletter` job: one issue to one reader, unless they have left since it was queued. */
export async function deliverIssue(
  { db, config, mailer, signer }: Services,
  origin: string,
  { issueId, readerId }: NewsletterJob,
): Promise<void> {
  const reader = await findReaderById(db, readerId);
  const issue = await db.selectFrom('newsletter_issues').selectAll().where('id', '=', issueId).executeTakeFirst();
  if (!reader?.confirmed_at || !issue) return;
  if (!mailer) throw new Error('SMTP_URL is not set on this server.');
  const { reason, leave } = TEXTS[reader.language];
  const sender = [config.site.operator_name, config.site.operator_address].filter(Boolean).join(', ');
  await mailer.send({
    to: reader.email,
    language: issue.language ?? reader.language,
    subject: issue.subject,
    // A link to one of the app's paths means nothing in a mailbox.
    markdown: issue.markdown.replace(/\]\(\/(?!\/)/g, `](${origin}/`),
    footer: sender ? [reason, sender] : [reason],
    unsubscribe: {
      text: leave,
      url: `${origin}${paths.newsletter}?unsubscribe=${signer.sign('newsletter-leave', reader.id)}`,
    },
  });
}
