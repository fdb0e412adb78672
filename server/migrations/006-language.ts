export default [
  `alter table users
    add column language text,
    add column seen_language text not null default 'en'`,
];
