import { paths, TRIAL_REMINDER_DAYS } from '@stavelight/shared/contract';
import { DAY_MS } from '../../platform/clock';
import type { BillingJob } from '../../platform/jobs';
import type { Services } from '../../platform/services';
import { getUser, languageOf, loadEntitlements, pushTokensOf } from '../accounts';
import { queuePush } from './send-push';
import { syncBilling } from './sync';

const TEXTS = {
  en: {
    locale: 'en-GB',
    subject: 'Your Stavelight trial ends soon',
    fact: (end: string) => `Your free trial of Premium ends on ${end} UTC. Your paid plan starts then.`,
    advice: (where: string) => `To keep Premium, you need do nothing. To pay nothing, cancel ${where}.`,
    stripe: 'in your payment settings',
    store: 'in the subscriptions of your app store, at least 24 hours earlier',
    action: 'See your plan',
  },
  de: {
    locale: 'de',
    subject: 'Deine Stavelight-Testphase endet bald',
    fact: (end: string) =>
      `Deine kostenlose Premium-Testphase endet am ${end} Uhr UTC. Dann beginnt dein bezahltes Abo.`,
    advice: (where: string) =>
      `Wenn du Premium behalten willst, musst du nichts tun. Wenn du nichts zahlen willst, kündige ${where}.`,
    stripe: 'in deinen Abo-Einstellungen',
    store: 'mindestens 24 Stunden vorher in den Abos deines App-Stores',
    action: 'Abo ansehen',
  },
};

/** Once per trial, and only for one that will turn into a paid plan. Stripe's own notice comes a day too early. */
export async function queueTrialReminders({ db, clock, jobs }: Services): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const due = await tx
      .updateTable('entitlements')
      .set((eb) => ({ reminded_of: eb.ref('expire_at') }))
      .where((eb) => eb.and({ status: 'trial', will_renew: true }))
      .where('expire_at', '>', clock.now())
      .where('expire_at', '<=', clock.now(TRIAL_REMINDER_DAYS * DAY_MS))
      .whereRef('reminded_of', 'is distinct from', 'expire_at')
      .returning(['user_id', 'source'])
      .execute();
    for (const { user_id, source } of due) {
      await jobs.enqueue(tx, 'send-trial-reminder', {
        userId: user_id,
        provider: source === 'store' ? source : 'stripe',
      });
    }
  });
}

export async function sendTrialReminder(services: Services, origin: string, job: BillingJob): Promise<void> {
  const { db, clock, mailer } = services;
  // If the provider is down, a needless reminder is better than a charge without one.
  await syncBilling(services, job).catch(() => undefined);
  const trial = (await loadEntitlements(services, db, job.userId)).find(({ source }) => source === job.provider);
  if (trial?.status !== 'trial' || !trial.will_renew || !trial.expire_at || trial.expire_at <= clock.now()) return;

  const user = await getUser(db, job.userId);
  const language = languageOf(user);
  const { locale, subject, ...texts } = TEXTS[language];
  const end = trial.expire_at.toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
  const fact = texts.fact(end);
  await mailer?.send({
    to: user.email,
    language,
    subject,
    paragraphs: [fact, texts.advice(texts[job.provider])],
    highlight: { text: texts.action, url: origin + paths.paymentSettings },
  });
  if (!user.has_notifications_enabled) return;
  for (const token of await pushTokensOf(db, user.id)) {
    await queuePush(services, db, { token, title: subject, body: fact, path: paths.paymentSettings });
  }
}
