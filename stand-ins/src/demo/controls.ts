import Fastify from 'fastify';
import type { BillingStandIns } from '../billing';
import { DAY_MS } from '../clock';
import { listenOnLoopback } from '../loopback';
import { acceptForms, html, sendPage } from '../page';
import type { SmtpStandIn } from '../smtp';

const SKIPPED_DAYS = [1, 5, 31];

interface Parts {
  appOrigin: string;
  billing: BillingStandIns;
  smtp: SmtpStandIn;
  /** Moves the time of this whole process, which holds the server and the stand-ins. */
  moveClock(milliseconds: number): void;
}

/** The page from which the demo is steered. */
export async function startControls(parts: Parts): Promise<{ origin: string; close(): Promise<void> }> {
  const { appOrigin, billing, smtp } = parts;
  const { stripe } = billing;
  const app = Fastify({ forceCloseConnections: true });
  acceptForms(app);

  app.get('/', (_request, reply) => {
    const mails = smtp.received.map(({ to, subject }) => html`<li>${to}: <strong>${subject}</strong></li>`).reverse();
    return sendPage(
      reply,
      'Billing demo',
      html`<p><a href="${appOrigin}" target="_blank">Open Stavelight</a></p>
        <h2>Clock</h2>
        <p>It is ${new Date(Date.now()).toUTCString()}.</p>
        <form method="post">${SKIPPED_DAYS.map((days) => html`<button name="days" value="${days}">+${days} d</button> `)}</form>
        <h2>Stripe</h2>
        <form method="post"><button name="stripe" value="${stripe.isDown ? 'up' : 'down'}">
          ${stripe.isDown ? 'Bring it back' : 'Take it down'}</button></form>
        <h2>Mail</h2>
        ${mails.length > 0 ? html`<ul>${mails}</ul>` : html`<p>None yet. Reload this page to see new mail.</p>`}`,
    );
  });

  app.post<{ Body: { days?: string; stripe?: string } }>('/', async ({ body }, reply) => {
    if (body.stripe) stripe.isDown = body.stripe === 'down';
    if (SKIPPED_DAYS.includes(Number(body.days))) {
      parts.moveClock(Number(body.days) * DAY_MS);
      await billing.skip(0);
    }
    return reply.redirect('/', 303);
  });

  return { origin: await listenOnLoopback(app), close: () => app.close() };
}
