import { addMonths, DAY_MS } from '../clock';
import type { Ledger } from './ledger';
import type { Basket, Invoice, Price, Subscription } from './objects';

const DAY_SECONDS = DAY_MS / 1000;
/** Stripe's default: after two weeks of failed attempts the subscription is cancelled. */
const GIVE_UP_SECONDS = 14 * DAY_SECONDS;

/** The first period has been paid for, or is a trial. */
export function subscribe(ledger: Ledger, customer: string, { price, trialDays }: Basket): void {
  const now = ledger.clock.nowSeconds();
  const trial_end = trialDays ? now + trialDays * DAY_SECONDS : null;
  const item = { price, current_period_start: now, current_period_end: trial_end ?? periodEnd(now, price) };
  const subscription = ledger.subscriptions.add({
    object: 'subscription',
    customer,
    status: trial_end ? 'trialing' : 'active',
    items: { object: 'list', data: [item] },
    trial_end,
    cancel_at: null,
    cancel_at_period_end: false,
    ended_at: null,
    latest_invoice: null,
  });
  ledger.emit('customer.subscription.created', subscription);
  const invoice = Object.assign(bill(ledger, subscription), { status: 'paid' }, trial_end && { amount_due: 0 });
  if (!trial_end) recordPayment(ledger, invoice);
  ledger.emit('invoice.paid', invoice);
}

/** As the portal does it in flexible billing mode: `cancel_at_period_end` stays false. */
export function planEnd(ledger: Ledger, subscription: Subscription, shouldEnd: boolean): void {
  subscription.cancel_at = shouldEnd ? subscription.items.data[0].current_period_end : null;
  ledger.emit('customer.subscription.updated', subscription);
}

export function end(ledger: Ledger, subscription: Subscription, at: number): void {
  if (subscription.status === 'canceled') return;
  Object.assign(subscription, { status: 'canceled', ended_at: at });
  ledger.emit('customer.subscription.deleted', subscription);
}

/** An overdue invoice is tried with the new card at once. */
export function changeCard(ledger: Ledger, customer: string, card: string): void {
  ledger.cards.set(customer, card);
  for (const subscription of ledger.subscriptions.where({ customer, status: 'past_due' })) {
    for (const invoice of ledger.invoices.where({ customer, status: 'open' })) {
      if (invoice.parent.subscription_details.subscription !== subscription.id) continue;
      collect(ledger, subscription, invoice, ledger.clock.nowSeconds());
    }
  }
}

/** Renews, charges and ends whatever has fallen due, each at its own time. */
export function catchUp(ledger: Ledger, subscription: Subscription): void {
  const [item] = subscription.items.data;
  while (subscription.status !== 'canceled') {
    const isOverdue = subscription.status === 'past_due';
    const dueAt = isOverdue ? item.current_period_start + GIVE_UP_SECONDS : item.current_period_end;
    if (dueAt > ledger.clock.nowSeconds()) return;
    if (isOverdue || subscription.cancel_at !== null) return end(ledger, subscription, dueAt);
    Object.assign(item, { current_period_start: dueAt, current_period_end: periodEnd(dueAt, item.price) });
    collect(ledger, subscription, bill(ledger, subscription), dueAt);
  }
}

function bill(ledger: Ledger, subscription: Subscription): Invoice {
  const { id, customer, items } = subscription;
  const [{ price, current_period_start: created }] = items.data;
  const invoice = ledger.invoices.add({
    object: 'invoice',
    customer,
    status: 'open',
    amount_due: price.unit_amount,
    currency: price.currency,
    created,
    status_transitions: { finalized_at: created },
    parent: { subscription_details: { subscription: id } },
  });
  subscription.latest_invoice = invoice.id;
  return invoice;
}

/** The customer's newest charge has paid this invoice. */
function recordPayment(ledger: Ledger, { id: invoice, customer }: Invoice): void {
  const [charge] = ledger.charges.where({ customer });
  if (!charge) return;
  const payment = { type: 'payment_intent', payment_intent: charge.payment_intent } as const;
  ledger.invoicePayments.add({ object: 'invoice_payment', invoice, payment });
}

function collect(ledger: Ledger, subscription: Subscription, invoice: Invoice, at: number): void {
  const { customer, amount_due: amount, currency } = invoice;
  const isPaid = ledger.charge({ customer, amount, currency, created: at, metadata: {} });
  if (isPaid) recordPayment(ledger, invoice);
  invoice.status = isPaid ? 'paid' : 'open';
  subscription.status = isPaid ? 'active' : 'past_due';
  ledger.emit(isPaid ? 'invoice.paid' : 'invoice.payment_failed', invoice);
  ledger.emit('customer.subscription.updated', subscription);
}

function periodEnd(start: number, { recurring }: Price): number {
  return addMonths(start * 1000, recurring?.interval === 'year' ? 12 : 1) / 1000;
}
