export default [
  `create table users (
    id uuid primary key,
    email text not null unique,
    nickname text,
    role text not null default 'trial' check (role in ('trial', 'admin')),
    is_banned boolean not null default false,
    auth_provider text not null default 'email',
    provider_subject text,
    apple_grant text,
    bonus_scans integer not null default 0,
    has_notifications_enabled boolean not null default false,
    is_ready_email_enabled boolean not null default false,
    vocal_range text,
    default_instrument text not null default 'piano',
    starting_level text not null default 'easy',
    survey jsonb,
    had_trial boolean not null default false,
    review_seed text,
    created_at timestamptz not null,
    unique (auth_provider, provider_subject)
  )`,

  `create table promo_codes (
    code text primary key,
    scans integer not null,
    premium_days integer not null
  )`,

  `create table sign_in_codes (
    email text primary key,
    id uuid not null unique,
    failed_attempts integer not null,
    sign_up jsonb not null,
    created_at timestamptz not null
  )`,

  `create table sessions (
    id uuid primary key,
    user_id uuid not null references users on delete cascade,
    generation integer not null,
    expires_at timestamptz not null
  )`,
  'create index on sessions (user_id)',

  `create table session_rotations (
    session_id uuid not null references sessions on delete cascade,
    generation integer not null,
    created_at timestamptz not null,
    primary key (session_id, generation)
  )`,

  // Tied to a session, so that signing out of a device ends its notifications.
  `create table push_tokens (
    token text primary key,
    user_id uuid not null references users on delete cascade,
    session_id uuid not null unique references sessions on delete cascade
  )`,
  'create index on push_tokens (user_id)',

  `create table rate_events (
    key text not null,
    created_at timestamptz not null
  )`,
  'create index on rate_events (key, created_at)',

  // No reference to the sheet: deleting a sheet must not give its scan back.
  `create table scan_charges (
    scan_id uuid primary key,
    user_id uuid not null references users on delete cascade,
    source text not null check (source in ('unmetered', 'free', 'premium', 'bonus')),
    created_at timestamptz not null
  )`,
  'create index on scan_charges (user_id)',
];
