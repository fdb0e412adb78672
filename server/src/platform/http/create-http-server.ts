import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import websocket from '@fastify/websocket';
import { WORKER_PATH } from '@stavelight/shared/contract';
import Fastify, { type FastifyInstance } from 'fastify';
import { MINUTE_MS } from '../clock';
import type { Services } from '../services';
import { contentSecurityPolicy, WORKER_POLICY } from './content-security-policy';
import { addDrain, closeSockets } from './drain';
import { createErrorHandler } from './errors';
import { observeRequests } from './observe-requests';
import { securityHeaders } from './security-headers';

/** Long enough for the largest upload on a slow phone connection. */
export const REQUEST_TIMEOUT_MS = 30 * MINUTE_MS;

export async function createHttpServer(
  services: Pick<Services, 'config' | 'log' | 'metrics'>,
): Promise<FastifyInstance> {
  const { config, log } = services;
  const handleError = createErrorHandler(log);
  const app = Fastify({
    routerOptions: { ignoreTrailingSlash: true },
    trustProxy: (_address, hop) => hop < config.proxyHops,
    bodyLimit: 64 * 1024,
    requestTimeout: REQUEST_TIMEOUT_MS,
    genReqId: () => randomUUID(),
    forceCloseConnections: true,
    frameworkErrors: handleError,
  });
  app.setErrorHandler(handleError);

  const policy = contentSecurityPolicy(config);
  const headers = securityHeaders(config);
  app.addHook('onRequest', async (request, reply) => {
    // With compression an answer has more than ten listeners, which Node would report as a leak in the log.
    reply.raw.setMaxListeners(20);
    reply.headers({
      'content-security-policy': request.url === WORKER_PATH ? WORKER_POLICY : policy,
      ...headers,
    });
  });

  // Many clients send a JSON content type with every call, also with a DELETE that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (request.routeOptions.config.rawBody) return done(null, body);
    return body === '' ? done(null, undefined) : parseJson(request, body, done);
  });

  // Only answers that are made on the spot are compressed here, so speed counts for more than size.
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false, zlibOptions: { level: 3 } });
  await app.register(multipart);
  await app.register(websocket, { options: { maxPayload: 4096 }, preClose: closeSockets });
  observeRequests(app, services);
  addDrain(app);
  return app;
}
