export default [
  // `day` is fixed when the result arrives, so that moving to another time zone rewrites no history.
  `create table training_results (
    user_id uuid not null references users on delete cascade,
    id text not null,
    area text not null check (area in ('ear', 'vocal', 'practice')),
    category text not null,
    level text,
    is_from_sheet boolean not null default false,
    score integer check (score between 0 and 100),
    answers text,
    seconds integer not null check (seconds >= 0),
    planned_seconds integer,
    transposition integer,
    completed_at timestamptz not null,
    time_zone text not null,
    day text not null,
    primary key (user_id, id)
  )`,
  'create index on training_results (user_id, area, completed_at desc)',
  'create index on training_results (user_id, day)',
];
