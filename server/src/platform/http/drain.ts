import type { FastifyInstance } from 'fastify';
import { SECOND_MS } from '../clock';

declare module 'fastify' {
  interface FastifyInstance {
    /** Refuses new connections, and resolves once the requests under way are answered. `close` cuts them off. */
    drain(): Promise<void>;
  }
}

/** Fastify's own choices are to cut requests off at once or to wait for the slowest upload without limit. */
export function addDrain(app: FastifyInstance): void {
  let underWay = 0;
  let onIdle: (() => void) | undefined;

  app.addHook('onRequest', (request, reply, done) => {
    if (request.ws) return done();
    underWay++;
    reply.raw.once('close', () => --underWay === 0 && onIdle?.());
    done();
  });
  app.addHook('onSend', (_request, reply, payload, done) => {
    // Otherwise a proxy would go on sending requests over the connections that it has.
    if (onIdle) reply.header('connection', 'close');
    done(null, payload);
  });
  app.decorate('drain', () => {
    app.server.close();
    return new Promise<void>((resolve) => {
      onIdle = resolve;
      if (underWay === 0) resolve();
    });
  });
}

const SERVICE_RESTART = 1012;

/** A phone that has lost its network never answers the closing handshake, and is not waited for. */
export function closeSockets(this: FastifyInstance, done: () => void): void {
  for (const socket of this.websocketServer.clients) {
    socket.close(SERVICE_RESTART, 'The server is stopping.');
    setTimeout(() => socket.terminate(), SECOND_MS).unref();
  }
  this.websocketServer.close();
  done();
}
