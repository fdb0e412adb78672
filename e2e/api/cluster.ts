import { join } from 'node:path';
import { startBalancer } from './balancer';
import { createInstallation, HAS_TEST_BUCKET, TEST_DATABASE_URL } from './installation';

/** True under `scripts/with-postgres scripts/with-s3`. */
export const CAN_RUN_CLUSTER = Boolean(TEST_DATABASE_URL) && HAS_TEST_BUCKET;

/**
 * Two servers behind a balancer, and two workers. They start at the same moment on an empty database, and each has a
 * data folder of its own.
 */
export async function startCluster(settings = {}) {
  const installation = await createInstallation();
  const origins = [];
  const balancer = await startBalancer(origins);
  async function dispose() {
    balancer.close();
    await installation.dispose();
  }

  const common = {
    PUBLIC_URL: balancer.origin,
    SCAN_CONCURRENCY: '0',
    METRICS_PORT: '0',
    LOG_FORMAT: 'json',
    ...settings,
  };
  async function launch(command, number) {
    const DATA_DIR = join(installation.folder, `${command}-${number}`);
    const running = await installation.launch(command, { ...common, DATA_DIR });
    const metricsOrigin = `http://127.0.0.1:${/probes are on port (\d+)/.exec(running.output)[1]}`;
    return Object.assign(running, { metricsOrigin });
  }
  async function launchServer(number) {
    const server = await launch('serve', number);
    origins.push((server.origin = `http://127.0.0.1:${/listening on port (\d+)/.exec(server.output)[1]}`));
    return server;
  }

  try {
    const [servers, workers] = await Promise.all([
      Promise.all([1, 2].map((number) => launchServer(number))),
      Promise.all([1, 2].map((number) => launch('worker', number))),
    ]);
    installation.use({
      origin: balancer.origin,
      get output() {
        return servers.map((server) => server.output).join('');
      },
    });
    return { ...installation, origin: balancer.origin, origins, servers, workers, dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}

/** The value of one series on a process's metrics port. */
export async function metric({ metricsOrigin }, series: string) {
  const lines = (await (await fetch(`${metricsOrigin}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}
