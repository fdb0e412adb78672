import type { FastifyInstance } from 'fastify';
import { createApp } from './app';
import { assertSafeToListen, type Config, publicOrigin } from './config';
import { type OperatorRequest, runOperatorRequest } from './features/operator';
import { createChildScanner, type Scanner } from './features/sheets';
import { type OpenServices, openServices, undoOnFailure } from './open-services';
import { type Clock, HOUR_MS } from './platform/clock';
import { answerControlRequests } from './platform/data-folder/control';
import { listen } from './platform/http/listen';
import type { Log } from './platform/log';
import { startMetricsServer } from './platform/monitoring/metrics-server';
import { removeAbandonedScratch } from './platform/s3/scratch';
import type { Services } from './platform/services';
import { waitAtMost } from './platform/wait-at-most';
import { sweep, workOnChores, workOnScans } from './worker';

export interface ServerOptions {
  /** The built shell and remotes. */
  webDir: string;
  clock?: Clock;
  log?: Log;
  scanner?: Scanner;
}

export interface RunningProcess {
  services: Services;
  metricsServer: FastifyInstance | undefined;
  /** Requests and jobs get this long to finish. Then requests are cut off, and jobs go back to their queues. */
  stop(graceMs?: number): Promise<void>;
}

export interface RunningServer extends RunningProcess {
  port: number;
  /** Where a browser finds the app. */
  origin: string;
}

export async function startServer(config: Config, options: ServerOptions): Promise<RunningServer> {
  assertSafeToListen(config);
  const services = await openServices(config, options);
  const app = await undoOnFailure(createApp(services, options.webDir), () => services.close());
  const running = await supervise(services, app, () => sweep(services).then(() => services.vacuum()));

  async function start(): Promise<RunningServer> {
    await sweep(services);
    const port = await listen(app, config, 'PORT');
    const origin = publicOrigin(config, port);
    if (services.lock)
      answerControlRequests<OperatorRequest>(services.lock, (request) => runOperatorRequest(services, request));
    await workOnChores(services, origin);
    await workOnScans(services, options.scanner ?? createChildScanner(services), config.scan.concurrency);
    services.health.phase = 'ready';
    return { ...running, port, origin };
  }
  return undoOnFailure(start(), () => running.stop());
}

export async function startWorker(config: Config, options: Omit<ServerOptions, 'webDir'>): Promise<RunningProcess> {
  const services = await openServices(config, options);
  const running = await supervise(services);
  // A worker may share its settings with a server that leaves all scans to it.
  const concurrency = Math.max(1, config.scan.concurrency);
  await undoOnFailure(workOnScans(services, options.scanner ?? createChildScanner(services), concurrency), () =>
    running.stop(),
  );
  services.health.phase = 'ready';
  return running;
}

/** What a server and a worker have in common: metrics, hourly upkeep and the order of stopping. */
async function supervise(
  services: OpenServices,
  app?: FastifyInstance,
  hourly?: () => Promise<void>,
): Promise<RunningProcess> {
  const { config, log, jobs, health } = services;
  const metricsServer = await undoOnFailure(startMetricsServer(services), () => services.close());
  const timer = setInterval(() => {
    Promise.all([hourly?.(), config.s3 && removeAbandonedScratch()]).catch((error) =>
      log.error('Clearing expired data failed.', error),
    );
  }, HOUR_MS);

  async function stop(graceMs = 0): Promise<void> {
    health.phase = 'stopping';
    clearInterval(timer);
    if (graceMs > 0 && !(await waitAtMost(graceMs, Promise.all([app?.drain(), jobs.drain()]))))
      log.info('The time to stop is up. Unfinished jobs go back to their queues.');
    await app?.close();
    await metricsServer?.close();
    await services.close();
  }
  return { services, metricsServer, stop };
}
