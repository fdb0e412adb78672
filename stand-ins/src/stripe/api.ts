import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { createSession, expireSession } from './checkout';
import type { Ledger, Table } from './ledger';
import { type Customer, StripeRefusal } from './objects';
import { end } from './subscriptions';

type WithId = { Params: { id: string } };

const customerParams = z.strictObject({
  email: z.email().optional(),
  metadata: z.record(z.string(), z.string()).optional(),
});
const portalParams = z.strictObject({ customer: z.string(), return_url: z.url() });
const listParams = z.strictObject({
  customer: z.string().optional(),
  charge: z.string().optional(),
  status: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(10),
  starting_after: z.string().optional(),
});
const invoicePaymentParams = z.strictObject({
  'payment[type]': z.literal('payment_intent'),
  'payment[payment_intent]': z.string(),
});

/** The part of Stripe's REST API that the server uses, below `/v1`. */
export function serveApi(app: FastifyInstance, ledger: Ledger): void {
  const answersByKey = new Map<string, object>();

  function post(path: string, handle: (request: FastifyRequest<WithId>) => object): void {
    app.post<WithId>(path, (request) => {
      const key = request.headers['idempotency-key'];
      if (typeof key !== 'string') return handle(request);
      const answer = answersByKey.get(key) ?? structuredClone(handle(request));
      answersByKey.set(key, answer);
      return answer;
    });
  }

  function list<Row extends { id: string; status: string }>(path: string, table: Table<Row>): void {
    app.get(path, (request) => {
      const { limit, starting_after, status, ...owner } = listParams.parse(request.query);
      if (owner.customer) ledger.customers.get(owner.customer);
      const rows = table
        .where(owner as Partial<Row>)
        // Unless asked for, cancelled subscriptions are left out.
        .filter((row) => (status ? status === 'all' || row.status === status : row.status !== 'canceled'));
      const start = rows.findIndex(({ id }) => id === starting_after) + 1;
      return {
        object: 'list',
        url: `/v1${path}`,
        data: rows.slice(start, start + limit),
        has_more: rows.length > start + limit,
      };
    });
    app.get<WithId>(`${path}/:id`, ({ params }) => table.get(params.id));
  }

  list('/checkout/sessions', ledger.sessions);
  list('/subscriptions', ledger.subscriptions);
  list('/invoices', ledger.invoices);
  list('/charges', ledger.charges);
  list('/disputes', ledger.disputes);
  app.get('/invoice_payments', ({ query }) => {
    const intent = invoicePaymentParams.parse(query)['payment[payment_intent]'];
    const data = ledger.invoicePayments.where().filter(({ payment }) => payment.payment_intent === intent);
    return { object: 'list', url: '/v1/invoice_payments', data, has_more: false };
  });

  post('/customers', ({ body }) =>
    ledger.customers.add({ object: 'customer', email: null, metadata: {}, ...customerParams.parse(body) }),
  );
  app.get<WithId>('/customers/:id', ({ params }) => ledger.customers.get(params.id));
  app.delete<WithId>('/customers/:id', ({ params }) => deleteCustomer(ledger, params.id));

  post('/checkout/sessions', ({ body }) => createSession(ledger, body));
  post('/checkout/sessions/:id/expire', ({ params }) => expireSession(ledger, ledger.sessions.get(params.id)));

  app.delete<WithId>('/subscriptions/:id', ({ params }) => {
    const subscription = ledger.subscriptions.get(params.id);
    end(ledger, subscription, ledger.clock.nowSeconds());
    return subscription;
  });

  post('/billing_portal/sessions', ({ body }) => {
    const params = portalParams.parse(body);
    existing(ledger, params.customer);
    const portal = ledger.portals.add(params);
    return { ...portal, object: 'billing_portal.session', url: `${ledger.origin}/portal/${portal.id}` };
  });
}

export function deleteCustomer(ledger: Ledger, id: string): Customer {
  const customer = Object.assign(existing(ledger, id), { deleted: true, email: null });
  for (const session of ledger.sessions.where({ customer: id, status: 'open' })) expireSession(ledger, session);
  for (const each of ledger.subscriptions.where({ customer: id })) end(ledger, each, ledger.clock.nowSeconds());
  ledger.emit('customer.deleted', customer);
  return customer;
}

function existing(ledger: Ledger, id: string): Customer {
  const customer = ledger.customers.get(id);
  if (customer.deleted) throw new StripeRefusal(404, `No such customer: '${id}'`, 'resource_missing');
  return customer;
}
