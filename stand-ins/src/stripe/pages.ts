import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Html, html, sendPage } from '../page';
import { basketOf, paySession } from './checkout';
import { CARDS, type Ledger } from './ledger';
import { type CheckoutSession, type Price, StripeRefusal, type Subscription } from './objects';
import { changeCard, planEnd } from './subscriptions';

type Form = { Params: { id: string }; Body: { card?: string; cancel?: string; resume?: string } };

const CARD_FIELD = html`<label>Card number <input name="card" inputmode="numeric" autocomplete="off" value="${CARDS.good}"></label>
  <p><small>${CARDS.good} pays. ${CARDS.declined} is declined. ${CARDS.failsLater} starts a trial, and fails when charged.</small></p>`;

/** What a buyer sees: the checkout, the billing portal and receipts. */
export function servePages(app: FastifyInstance, ledger: Ledger): void {
  function sendCheckout(reply: FastifyReply, session: CheckoutSession, refusal?: string): FastifyReply {
    const { name, price, trialDays } = basketOf(ledger, session);
    if (session.status !== 'open') return sendPage(reply, name, html`<p>This checkout is ${session.status}.</p>`);
    return sendPage(
      reply,
      name,
      html`<p>${trialDays ? `${trialDays} days free, then ` : ''}${describe(price)}</p>
        <form method="post">${CARD_FIELD}${refusal && html`<p role="alert">${refusal}</p>`}<button>Pay</button></form>
        ${session.cancel_url && html`<a href="${session.cancel_url}">Back</a>`}`,
    );
  }

  app.get<Form>('/checkout/:id', ({ params }, reply) => sendCheckout(reply, ledger.sessions.get(params.id)));
  app.post<Form>('/checkout/:id', ({ params, body }, reply) => {
    const session = ledger.sessions.get(params.id);
    try {
      const next = paySession(ledger, session, digits(body.card));
      if (session.ui_mode === 'hosted_page') return reply.redirect(next, 303);
      // The embedded page has its script in the app's page follow the link.
      const script = html`<script>parent.postMessage({ returnUrl: document.links[0].href }, '*')</script>`;
      return sendPage(reply, 'Paid', html`<a href="${next}" target="_top">Continue</a>${script}`);
    } catch (error) {
      if (!(error instanceof StripeRefusal)) throw error;
      return sendCheckout(reply, session, error.message);
    }
  });

  app.get<Form>('/portal/:id', ({ params }, reply) => {
    const { customer, return_url } = ledger.portals.get(params.id);
    return sendPage(
      reply,
      'Billing portal',
      html`${ledger.subscriptions.where({ customer }).map(subscriptionForm)}
        <form method="post">${CARD_FIELD}<button>Update card</button></form>
        <a href="${return_url}">Return to Stavelight</a>`,
    );
  });
  app.post<Form>('/portal/:id', ({ params, body, url }, reply) => {
    const { customer } = ledger.portals.get(params.id);
    const [subscription] = ledger.subscriptions.where({ customer, id: body.cancel ?? body.resume ?? '' });
    if (subscription) planEnd(ledger, subscription, body.cancel !== undefined);
    if (body.card) changeCard(ledger, customer, digits(body.card));
    return reply.redirect(url, 303);
  });

  app.get<Form>('/receipt/:id', ({ params }, reply) => {
    const { amount, currency, created } = ledger.charges.get(params.id);
    return sendPage(reply, 'Receipt', html`<p>${money(amount, currency)} paid on ${day(created)}.</p>`);
  });
}

function subscriptionForm({ id, status, items, cancel_at }: Subscription): Html {
  const [{ price, current_period_end }] = items.data;
  if (status === 'canceled') return html`<p>${describe(price)}: ended.</p>`;
  const [verb, action, label] = cancel_at ? ['Ends', 'resume', 'Resume plan'] : ['Renews', 'cancel', 'Cancel plan'];
  return html`<form method="post"><p>${describe(price)}, ${status}. ${verb} on ${day(current_period_end)}.</p>
    <button name="${action}" value="${id}">${label}</button></form>`;
}

function describe({ unit_amount, currency, recurring }: Price): string {
  return `${money(unit_amount, currency)} ${recurring ? `a ${recurring.interval}` : 'once'}`;
}

function money(amount: number, currency: string): string {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

const day = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 10);
const digits = (text = ''): string => text.replace(/\D/g, '');
