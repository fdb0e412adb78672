import { randomBytes } from 'node:crypto';
import type { StandInClock } from '../clock';
import {
  type Basket,
  type Charge,
  type CheckoutSession,
  type Customer,
  type Dispute,
  type Invoice,
  type InvoicePayment,
  type StripeEvent,
  StripeRefusal,
  type Subscription,
} from './objects';

/** The numbers of Stripe's own test cards. */
export const CARDS = {
  good: '4242424242424242',
  declined: '4000000000000002',
  /** Can be saved for a trial, but every charge fails. */
  failsLater: '4000000000000341',
} as const;

export class Table<Row extends { id: string }> {
  private readonly rows = new Map<string, Row>();
  private readonly prefix: string;

  constructor(prefix: string) {
    this.prefix = prefix;
  }

  add(fields: Omit<Row, 'id'>): Row {
    const row = { id: newId(this.prefix), ...fields } as Row;
    this.rows.set(row.id, row);
    return row;
  }

  get(id: string): Row {
    const row = this.rows.get(id);
    if (!row) throw new StripeRefusal(404, `No such object: '${id}'`, 'resource_missing');
    return row;
  }

  /** Newest first, as Stripe lists them. */
  where(fields: Partial<Record<keyof Row, unknown>> = {}): Row[] {
    const wanted = Object.entries(fields).filter(([, value]) => value !== undefined);
    return [...this.rows.values()]
      .filter((row) => wanted.every(([key, value]) => row[key as keyof Row] === value))
      .reverse();
  }
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

/** All that the stand-in remembers. */
export class Ledger {
  origin = '';
  readonly customers = new Table<Customer>('cus');
  readonly sessions = new Table<CheckoutSession>('cs_test');
  readonly subscriptions = new Table<Subscription>('sub');
  readonly invoices = new Table<Invoice>('in');
  readonly invoicePayments = new Table<InvoicePayment>('inpay');
  readonly charges = new Table<Charge>('ch');
  readonly disputes = new Table<Dispute>('du');
  readonly portals = new Table<{ id: string; customer: string; return_url: string }>('bps');
  /** By checkout session. */
  readonly baskets = new Map<string, Basket>();
  /** By customer. */
  readonly cards = new Map<string, string>();

  readonly clock: StandInClock;
  private readonly onEvent: (event: StripeEvent) => void;

  constructor(clock: StandInClock, onEvent: (event: StripeEvent) => void) {
    this.clock = clock;
    this.onEvent = onEvent;
  }

  /** The event holds the object as it is now, however late it is delivered. */
  emit(type: string, object: object): void {
    const data = { object: structuredClone(object) };
    this.onEvent({ id: newId('evt'), object: 'event', type, created: this.clock.nowSeconds(), data });
  }

  /** Charges the customer's card, and records the attempt whatever comes of it. */
  charge(terms: Pick<Charge, 'customer' | 'amount' | 'currency' | 'created' | 'metadata'>): boolean {
    const isPaid = this.cards.get(terms.customer) === CARDS.good;
    const charge = this.charges.add({
      ...terms,
      object: 'charge',
      payment_intent: newId('pi'),
      status: isPaid ? 'succeeded' : 'failed',
      amount_refunded: 0,
      refunded: false,
      disputed: false,
      receipt_url: null,
    });
    if (isPaid) charge.receipt_url = `${this.origin}/receipt/${charge.id}`;
    this.emit(`charge.${charge.status}`, charge);
    return isPaid;
  }

  refund(chargeId: string, amount?: number): void {
    const charge = this.charges.get(chargeId);
    charge.amount_refunded = Math.min(charge.amount, charge.amount_refunded + (amount ?? charge.amount));
    charge.refunded = charge.amount_refunded === charge.amount;
    this.emit('charge.refunded', charge);
  }

  /** Opens a dispute, or closes the open one with this outcome. */
  dispute(chargeId: string, status: Dispute['status']): void {
    this.charges.get(chargeId).disputed = true;
    const [known] = this.disputes.where({ charge: chargeId });
    const dispute = Object.assign(known ?? this.disputes.add({ object: 'dispute', charge: chargeId, status }), {
      status,
    });
    this.emit(status === 'needs_response' ? 'charge.dispute.created' : 'charge.dispute.closed', dispute);
  }
}
