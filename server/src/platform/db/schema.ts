import type { Kysely, Selectable, Transaction } from 'kysely';
import { ACCOUNT_BACKUP, type AccountTables } from './tables/accounts';
import { NEWSLETTER_BACKUP, type NewsletterTables } from './tables/newsletter';
import { PAYMENT_BACKUP, type PaymentTables } from './tables/payments';
import { SHEET_BACKUP, type SheetTables } from './tables/sheets';
import { TRAINING_BACKUP, type TrainingTables } from './tables/training';

export type { ChargeSource } from './tables/accounts';

/** The tables that the migrations make. */
export type Tables = AccountTables & SheetTables & PaymentTables & TrainingTables & NewsletterTables;

/** Parents before children. As a record, so that a new table cannot be forgotten. */
export const IS_BACKED_UP: Record<keyof Tables, boolean> = {
  ...ACCOUNT_BACKUP,
  ...SHEET_BACKUP,
  ...PAYMENT_BACKUP,
  ...TRAINING_BACKUP,
  ...NEWSLETTER_BACKUP,
};

/** PGlite has one connection: inside a transaction, a query on the outer `Db` waits for ever. */
export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
