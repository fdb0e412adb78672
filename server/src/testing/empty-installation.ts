import { randomBytes } from 'node:crypto';
import { cp, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { testBucketSettings } from './test-bucket';

const { TEST_DATABASE_URL } = process.env;

/** Settings for a new data folder and database: on the PostgreSQL server in TEST_DATABASE_URL, else embedded. */
export async function emptyInstallation() {
  const { root, template } = inject('folders');
  const DATA_DIR = await mkdtemp(join(root, 'data-'));
  if (!TEST_DATABASE_URL) {
    await cp(template, DATA_DIR, { recursive: true });
    return { settings: { DATA_DIR, ...testBucketSettings() }, async remove() {} };
  }
  const name = `stavelight_test_${randomBytes(6).toString('hex')}`;
  await execute(`create database ${name}`);
  const DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
  return {
    settings: { DATA_DIR, DATABASE_URL, ...testBucketSettings() },
    remove: () => execute(`drop database ${name} with (force)`),
  };
}

async function execute(statement: string) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
