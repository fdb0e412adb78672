import { join } from 'node:path';
import { z } from 'zod';
import { IS_BACKED_UP } from '../../platform/db/schema';

export const BACKUP_FORMAT = 1;

export const BACKED_UP_TABLES: string[] = Object.entries(IS_BACKED_UP).flatMap(([name, isKept]) =>
  isKept ? name : [],
);

/** Written last, so a folder without it is a backup that was cut short. */
export const manifestSchema = z.object({
  format: z.number(),
  created_at: z.string(),
  /** The last migration that the rows had been through. */
  migration: z.string(),
  /** In the order in which they can be inserted. */
  tables: z.array(z.object({ name: z.string().regex(/^[a-z_]+$/), rows: z.number() })),
  files: z.array(z.object({ key: z.string(), size_bytes: z.number() })),
  /** Among the rows, but deleted before their uploads could be copied. A restore deletes them too. */
  deleted_sheets: z.array(z.string()).default([]),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const manifestPath = (folder: string): string => join(folder, 'backup.json');
export const tablePath = (folder: string, table: string): string => join(folder, `${table}.jsonl`);
export const filesPath = (folder: string): string => join(folder, 'files');
