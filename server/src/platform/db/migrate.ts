import { sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import { MIGRATIONS } from '../../../migrations';
import { errorMessage } from '../error-code';
import { OperatorError } from '../operator-error';
import type { Db } from './schema';

export const MIGRATION_NAMES: string[] = Object.keys(MIGRATIONS).sort();
export const LATEST_MIGRATION = MIGRATION_NAMES.at(-1) as string;

export async function migrate(db: Db, target = LATEST_MIGRATION): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [name, statements] of Object.entries(MIGRATIONS)) {
    migrations[name] = {
      async up(tx) {
        for (const statement of statements) await sql.raw(statement).execute(tx);
      },
    };
  }
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateTo(target);
  if (!error) return;
  if (/previously executed migration .* is missing/.test(errorMessage(error))) {
    throw new OperatorError('This database was last used by a newer Stavelight. Upgrade before opening it.');
  }
  throw error;
}
