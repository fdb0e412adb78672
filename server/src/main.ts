import type { AddressInfo } from 'node:net';
import { createApp } from './app';
import { assertSafeToListen, type Config, publicOrigin } from './config';
import { type OperatorRequest, runOperatorRequest } from './features/operator';
import { createChildScanner, type Scanner } from './features/sheets';
import { openServices, undoOnFailure } from './open-services';
import { type Clock, HOUR_MS } from './platform/clock';
import { answerControlRequests } from './platform/data-folder/control';
import { errorCode, errorMessage } from './platform/error-code';
import type { Log } from './platform/log';
import { OperatorError } from './platform/operator-error';
import type { Services } from './platform/services';
import { sweep, workOnChores, workOnScans } from './worker';

export interface ServerOptions {
  /** The built shell and remotes. */
  webDir: string;
  clock?: Clock;
  log?: Log;
  scanner?: Scanner;
}

export interface RunningServer {
  port: number;
  /** Where a browser finds the app. */
  origin: string;
  services: Services;
  /** Interrupted jobs go back to their queues. */
  stop(): Promise<void>;
}

export async function startServer(config: Config, options: ServerOptions): Promise<RunningServer> {
  assertSafeToListen(config);
  const services = await openServices(config, options);
  const app = await undoOnFailure(createApp(services, options.webDir), () => services.close());
  const sweepTimer = setInterval(() => {
    sweep(services)
      .then(() => services.vacuum())
      .catch((error) => services.log.error('Clearing expired data failed.', error));
  }, HOUR_MS);

  async function stop(): Promise<void> {
    clearInterval(sweepTimer);
    await app.close();
    await services.close();
  }

  async function start(): Promise<RunningServer> {
    await sweep(services);
    await app.listen({ port: config.port, host: config.host }).catch((error) => {
      const advice = errorCode(error) === 'EADDRINUSE' ? 'it is in use. Set PORT to another.' : errorMessage(error);
      throw new OperatorError(`Cannot listen on port ${config.port} of ${config.host}: ${advice}`);
    });
    const { port } = app.server.address() as AddressInfo;
    const origin = publicOrigin(config, port);
    if (services.lock)
      answerControlRequests<OperatorRequest>(services.lock, (request) => runOperatorRequest(services, request));
    await workOnChores(services, origin);
    await workOnScans(services, options.scanner ?? createChildScanner(services), config.scan.concurrency);
    return { port, origin, services, stop };
  }
  return undoOnFailure(start(), stop);
}
