import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { SECOND_MS } from '../clock';
import { createErrorHandler } from '../http/errors';
import { listen } from '../http/listen';
import { readBacklogs } from '../job-backlog';
import type { Services } from '../services';
import { waitAtMost } from '../wait-at-most';
import { registerProbes } from './health';

const BACKLOG_LIMIT_MS = 3 * SECOND_MS;

/** A listener of its own, so that the proxy in front of the app never exposes it. None without METRICS_PORT. */
export async function startMetricsServer(services: Services): Promise<FastifyInstance | undefined> {
  const { config, log, metrics } = services;
  if (!config.metricsAddress) return undefined;
  collectDefaultMetrics({ register: metrics.registry });
  const app = Fastify({ forceCloseConnections: true });
  app.setErrorHandler(createErrorHandler(log));
  registerProbes(app, services);
  app.get('/metrics', async (_request, reply) => {
    await readSharedState(services);
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  const port = await listen(app, config.metricsAddress, 'METRICS_PORT');
  log.info(`Metrics and probes are on port ${port} of ${config.metricsAddress.host}.`);
  return app;
}

/** During an outage the rest is still served, and the queues are left out instead of shown as they last were. */
async function readSharedState({ db, health, metrics }: Services): Promise<void> {
  const reading = readBacklogs(db).catch(() => undefined);
  const [checks, backlogs = []] = await Promise.all([health.check(), waitAtMost(BACKLOG_LIMIT_MS, reading)]);
  for (const [name, isUp] of Object.entries(checks)) metrics.dependencyUp.set({ name }, Number(isUp));
  metrics.jobsWaiting.reset();
  metrics.oldestWaitSeconds.reset();
  for (const { queue, waiting, oldestSeconds } of backlogs) {
    metrics.jobsWaiting.set({ queue }, waiting);
    metrics.oldestWaitSeconds.set({ queue }, oldestSeconds);
  }
}
