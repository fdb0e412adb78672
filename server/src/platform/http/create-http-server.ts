import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import { MINUTE_MS } from '../clock';
import type { Services } from '../services';
import { contentSecurityPolicy } from './content-security-policy';
import { createErrorHandler } from './errors';

/** Long enough for the largest upload on a slow phone connection. */
export const REQUEST_TIMEOUT_MS = 30 * MINUTE_MS;

export async function createHttpServer({ config, log }: Pick<Services, 'config' | 'log'>): Promise<FastifyInstance> {
  const handleError = createErrorHandler(log);
  const app = Fastify({
    routerOptions: { ignoreTrailingSlash: true },
    trustProxy: (_address, hop) => hop < config.proxyHops,
    bodyLimit: 64 * 1024,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    frameworkErrors: handleError,
  });
  app.setErrorHandler(handleError);

  const policy = contentSecurityPolicy(config);
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  });

  // Many clients send a JSON content type with every call, also with a DELETE that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (request.routeOptions.config.rawBody) return done(null, body);
    return body === '' ? done(null, undefined) : parseJson(request, body, done);
  });

  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(multipart);
  await app.register(websocket, { options: { maxPayload: 4096 } });
  return app;
}
