import accounts from './001-accounts';
import sheets from './002-sheets';
import payments from './003-payments';
import training from './004-training';
import newsletter from './005-newsletter';
import language from './006-language';

/**
 * Applied in order of name, each in one transaction. A released migration is never edited. One statement per
 * entry, because PGlite takes no more, and only SQL that PostgreSQL 15 accepts.
 */
export const MIGRATIONS: Record<string, readonly string[]> = {
  '001-accounts': accounts,
  '002-sheets': sheets,
  '003-payments': payments,
  '004-training': training,
  '005-newsletter': newsletter,
  '006-language': language,
};
