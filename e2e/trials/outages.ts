import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { paymentCalls } from '@stavelight/shared/api';
import { startBillingStandIns } from '@stavelight/stand-ins/billing';
import { type Outage, startOutageProxy } from '@stavelight/stand-ins/outage';
import { startSmtpStandIn } from '@stavelight/stand-ins/smtp';
import { HAS_TEST_BUCKET } from '../api/installation';
import { until } from '../api/until';
import { attempt, duration, tally } from './support/figures';
import { LINE } from './support/samples';
import { hasPostgres, install, settled } from './support/stage';
import type { Trial } from './support/trial';

const OUTAGE_MS = 60_000;
const CALL_INTERVAL_MS = 2000;
/** Proxies commonly give up after 30 or 60 seconds, and then answer in words of their own. */
const MAX_ANSWER_MS = 30_000;

const upload = (user) => user.uploadSheet({ title: 'Two bars', files: [LINE] });

/**
 * `call` needs the service, and gets `answer` while it is down. `begin` starts work that has to wait for the
 * service, cuts the line at the worst moment, and gives a function that tells whether the work was finished.
 */
const SERVICES = {
  database: {
    setting: 'DATABASE_URL',
    call: ({ caller }) => caller.listSheets(),
    answer: /^unavailable: .*database/,
    async begin({ owner }, cut) {
      const { id } = await owner.uploadSheet({ title: 'Interrupted', files: [LINE, LINE, LINE] });
      await until('the scan to start', async () => (await owner.getSheet(id)).progress > 0);
      cut();
      return async () => (await settled(owner, id)).state === 'Completed';
    },
  },
  storage: {
    setting: 'S3_ENDPOINT',
    call: async ({ caller }) => caller.deleteSheet((await upload(caller)).id),
    answer: /^unavailable: .*storage/,
    async begin({ owner }, cut) {
      const { id } = await settled(owner, (await upload(owner)).id);
      cut();
      await owner.scanAgain(id);
      return async () => (await settled(owner, id)).revision === 2;
    },
  },
  mail: {
    setting: 'SMTP_URL',
    call: ({ caller }) => caller.signUp({ email: `${randomUUID()}@example.org` }),
    answer: /^accepted$/,
    async begin({ caller, mailedCode }, cut) {
      const email = 'patient@example.org';
      cut();
      await caller.signUp({ email });
      return async () => (await caller.verifyCode({ email, magic_token: await mailedCode(email) })).access;
    },
  },
  Stripe: {
    setting: 'STAND_IN_STRIPE_URL',
    call: ({ caller }) => paymentCalls(caller.call).createCheckout({ method: 'monthly' }),
    answer: /^provider_unavailable: .*payment service/,
    async begin({ owner, stripe }, cut) {
      const { session_id } = await paymentCalls(owner.call).createCheckout({ method: 'monthly' });
      cut();
      stripe.pay(session_id);
      const isPremium = async () => (await owner.getStatus()).subscription.status === 'active';
      return () => until('premium', isPremium, { patienceMs: 300_000, intervalMs: 500 });
    },
  },
};

/** While a service is down for a minute, calls get a clear answer. Afterwards everything works without a restart. */
export async function outages(trial: Trial) {
  if (!hasPostgres(trial)) return;
  if (!HAS_TEST_BUCKET)
    trial.notRun('The storage outage: SeaweedFS is not installed, and TEST_S3_ENDPOINT is not set.');
  const names = Object.keys(SERVICES).filter((name) => HAS_TEST_BUCKET || name !== 'storage');
  for (const outage of trial.isShort ? ['reset'] : ['reset', 'silent']) {
    await Promise.all(
      names.map((name) =>
        takeDown(trial, name, outage).catch((error) => trial.check(false, `${name}, ${outage}: ${error.message}`)),
      ),
    );
  }
}

async function takeDown(trial: Trial, name: string, outage: Outage) {
  const { setting, call, answer, begin } = SERVICES[name];
  const { installation, server, proxy, cast } = await startBehindProxy(trial, setting);
  const label = `${name}, ${outage}`;

  const isFinished = await begin(cast, () => proxy.cut(outage));
  const endMs = performance.now() + OUTAGE_MS;
  const calls = [];
  do {
    calls.push(attempt(() => call(cast)));
    if (name !== 'database') await cast.owner.listSheets();
    await sleep(trial.isShort ? 0 : CALL_INTERVAL_MS);
  } while (trial.isShort ? calls.length < 2 : performance.now() < endMs);
  if (trial.isShort) await Promise.all(calls);
  proxy.mend();
  const mendedMs = performance.now();

  const outcomes = await Promise.all(calls);
  // One that was still waiting when the service came back may have got through, and so blocked the next upload.
  const mayHaveSucceeded = trial.isShort ? 0 : MAX_ANSWER_MS / CALL_INTERVAL_MS;
  for (const [index, { error }] of outcomes.entries()) {
    const said = error ? `${error.code}: ${error.message}` : 'accepted';
    const isLate = index >= outcomes.length - mayHaveSucceeded;
    const hasGotThrough = !error || error.code === 'is_processing_active';
    trial.check(answer.test(said) || (isLate && hasGotThrough), `${label}: a call got "${said}"`);
  }
  const slowestMs = Math.max(...outcomes.map(({ ms }) => ms));
  trial.checkTiming(slowestMs < MAX_ANSWER_MS, `${label}: a call waited ${duration(slowestMs)} for its answer.`);

  await until('calls to work again', async () => !(await attempt(() => call(cast))).error, { intervalMs: 500 });
  const workingMs = performance.now() - mendedMs;
  trial.check(await isFinished(), `${label}: the work that waited for it failed.`);
  trial.check(!server.hasEnded(), `${label}: the server ended.\n${server.output.slice(-2000)}`);
  trial.figure(
    label,
    `${tally(outcomes.map(({ error }) => error?.code ?? 'accepted'))}, slowest ${duration(slowestMs)}; ` +
      `calls worked after ${duration(workingMs)}, waiting work done after ${duration(performance.now() - mendedMs)}`,
  );
  await installation.dispose();
}

/** A server with all four services, one of which it reaches through a proxy. */
async function startBehindProxy(trial: Trial, setting: string) {
  const [standIns, smtp] = await Promise.all([startBillingStandIns(), startSmtpStandIn()]);
  trial.defer(() => Promise.all([standIns.close(), smtp.close()]));
  const installation = await install(trial, 'PostgreSQL', {
    ...standIns.stripe.settings,
    SMTP_URL: smtp.url,
  });
  const proxy = await startOutageProxy(installation.environment[setting]);
  trial.defer(() => proxy.close());
  const server = await installation.serve({ [setting]: proxy.url });
  standIns.connect(server.origin);

  const mailedCode = (email: string) =>
    until(`a mail to ${email}`, () => smtp.received.find(({ to }) => to === email)?.subject.match(/\b[A-Z\d]{6}\b/)[0]);
  const [owner, caller] = await Promise.all(
    ['owner', 'caller'].map((role) => installation.signIn(`${role}@example.org`, 'signUp', mailedCode)),
  );
  return { installation, server, proxy, cast: { owner, caller, mailedCode, stripe: standIns.stripe } };
}
