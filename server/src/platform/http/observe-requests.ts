import type { FastifyInstance } from 'fastify';
import { SECOND_MS } from '../clock';
import type { Services } from '../services';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Asked every few seconds by a machine, so it is counted and not logged. */
    isProbe?: boolean;
  }
}

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
/** nginx's status for a client that left before its answer was complete. */
const CLIENT_LEFT = 499;

/** Records the pattern of the route and never the URL, which can hold a ticket or the id of a private sheet. */
export function observeRequests(
  app: FastifyInstance,
  { config, log, metrics }: Pick<Services, 'config' | 'log' | 'metrics'>,
): void {
  app.addHook('onRequest', (request, reply, done) => {
    if (request.ws) return done();
    const method = METHODS.includes(request.method) ? request.method : 'other';
    const { url: route = 'none', config: routeConfig } = request.routeOptions;
    const stopTimer = metrics.requestSeconds.startTimer({ method, route });
    reply.header('x-request-id', request.id);
    reply.raw.once('close', () => {
      const status = reply.raw.writableEnded ? reply.statusCode : CLIENT_LEFT;
      const duration_ms = Math.round(stopTimer() * SECOND_MS);
      metrics.requests.inc({ method, route, status });
      if (config.logging.hasRequests && !routeConfig.isProbe)
        log.info('Request', { request_id: request.id, method, route, status, duration_ms });
    });
    done();
  });
  app.websocketServer.on('connection', (socket) => {
    metrics.sockets.inc();
    socket.once('close', () => metrics.sockets.dec());
  });
}
