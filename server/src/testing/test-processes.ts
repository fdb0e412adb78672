import { join } from 'node:path';
import { startServer, startWorker } from '../main';

/**
 * One server that does everything or, given PostgreSQL and a bucket, two servers and two workers that share nothing
 * else. They run in this process, so that they can have the test's clock, log and scanner.
 */
export async function startProcesses(config, options, { isAlone = false } = {}) {
  if (isAlone || !config.databaseUrl || !config.s3)
    return { servers: [await startServer(config, options)], workers: [] };

  const withoutScans = { ...config, scan: { ...config.scan, concurrency: 0 } };
  const first = await startServer(withoutScans, options);
  const apart = (name) => ({ dataDir: join(config.dataDir, name), publicUrl: first.origin });
  const [second, ...workers] = await Promise.all([
    startServer({ ...withoutScans, ...apart('second-server') }, options),
    ...['first-worker', 'second-worker'].map((name) => startWorker({ ...config, ...apart(name) }, options)),
  ]);
  return { servers: [first, second], workers };
}
