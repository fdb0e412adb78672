import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { errorCode, errorMessage } from '../error-code';
import { OperatorError } from '../operator-error';

/** Resolves to the port, which is a free one if 0 was asked for. */
export async function listen(
  app: FastifyInstance,
  { host, port }: { host: string; port: number },
  portSetting: string,
): Promise<number> {
  await app.listen({ port, host }).catch((error) => {
    const advice =
      errorCode(error) === 'EADDRINUSE' ? `it is in use. Set ${portSetting} to another.` : errorMessage(error);
    throw new OperatorError(`Cannot listen on port ${port} of ${host}: ${advice}`);
  });
  return (app.server.address() as AddressInfo).port;
}
