export default [
  `create table newsletter_readers (
    id text primary key,
    email text not null unique,
    language text not null,
    requested_at timestamptz not null,
    confirmed_at timestamptz
  )`,

  `create table newsletter_issues (
    id uuid primary key,
    subject text not null,
    language text,
    markdown text not null,
    is_trial boolean not null,
    created_at timestamptz not null
  )`,
];
