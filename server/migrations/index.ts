import accountsAndSheets from './001-accounts-and-sheets';

/**
 * Applied in order of name, each in one transaction. A released migration is never edited. One statement per
 * entry, because PGlite takes no more, and only SQL that PostgreSQL 15 accepts.
 */
export const MIGRATIONS: Record<string, readonly string[]> = {
  '001-accounts-and-sheets': accountsAndSheets,
};
