export default [
  `create table entitlements (
    user_id uuid not null references users on delete cascade,
    source text not null check (source in ('operator', 'promo', 'stripe', 'store')),
    status text not null,
    expire_at timestamptz,
    platform text,
    customer_id text,
    package_id text,
    plan text,
    will_renew boolean not null default false,
    is_overdue boolean not null default false,
    reminded_of timestamptz,
    primary key (user_id, source)
  )`,

  `create table customers (
    user_id uuid not null references users on delete cascade,
    provider text not null check (provider in ('stripe', 'store')),
    id text not null,
    reconcile_at timestamptz not null,
    primary key (user_id, provider),
    unique (provider, id)
  )`,
  'create index on customers (reconcile_at)',

  `create table payments (
    id text primary key,
    user_id uuid not null references users on delete cascade,
    kind text not null,
    status text not null,
    amount integer not null,
    refunded_amount integer not null,
    currency text not null,
    receipt_url text,
    created_at timestamptz not null
  )`,
  'create index on payments (user_id)',

  `create table handled_events (
    key text primary key,
    forget_at timestamptz not null
  )`,

  `create table leases (
    key text primary key,
    holder uuid not null,
    expires_at timestamptz not null
  )`,
];
