import { startOutageProxy } from '@stavelight/stand-ins/outage';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { watchForSilence } from './watch-for-silence';

const { TEST_DATABASE_URL } = process.env;

test.runIf(TEST_DATABASE_URL)('a slow query is left alone, and one that meets silence fails', async () => {
  const proxy = await startOutageProxy(TEST_DATABASE_URL);
  const watch = watchForSilence(proxy.url, { error() {} }, { intervalMs: 50, patienceMs: 2000 });
  const pool = new pg.Pool({ connectionString: proxy.url, stream: watch.openSocket }).on('error', () => {});
  onTestFinished(() => Promise.all([pool.end(), watch.stop()]).then(() => proxy.close()));

  await pool.query('select pg_sleep(2.5)');
  proxy.cut('silent');
  await expect(pool.query('select 1')).rejects.toThrow('Connection terminated');
  proxy.mend();
  expect((await pool.query('select 1 as one')).rows).toEqual([{ one: 1 }]);
});
