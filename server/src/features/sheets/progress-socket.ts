import { ApiError, SOCKET_CLOSE } from '@stavelight/shared/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { SECOND_MS } from '../../platform/clock';
import { assertNotBanned } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { authenticate } from '../accounts';
import { getReadableSheet } from './access';
import { createProgressHub } from './progress-hub';

const TOKEN_WAIT_MS = 5 * SECOND_MS;
const PING_INTERVAL_MS = 25 * SECOND_MS;
const MAX_SOCKETS = 5000;
const INTERNAL_ERROR = 1011;
/** Our close codes are 4000 plus the HTTP status of the refusal. */
const CLOSE_CODE_BASE = 4000;

export function registerProgressSocket(app: FastifyInstance, deps: Services): void {
  const hub = createProgressHub(deps);

  async function admit(socket: WebSocket, sheetId: string, token: string): Promise<void> {
    const isTicket = deps.signer.open('sheet-ticket', token) !== undefined;
    const user = isTicket ? undefined : await authenticate(deps, token);
    if (user) assertNotBanned(user);
    await hub.watch(socket, await getReadableSheet(deps, deps.db, sheetId, { user, ticket: token }), user);
  }

  app.get<{ Params: { id: string } }>('/ws/progress/:id/', { websocket: true }, (socket, request) => {
    if (!isOwnOrigin(request, deps.config.publicUrl)) return socket.close(SOCKET_CLOSE.forbidden, 'Foreign origin.');
    if (app.websocketServer.clients.size > MAX_SOCKETS)
      return socket.close(SOCKET_CLOSE.tooMany, 'The server is full.');

    // The token comes in a message because browsers cannot set a header here, and addresses end up in logs.
    const timer = setTimeout(() => socket.close(SOCKET_CLOSE.unauthorized, 'No token was sent.'), TOKEN_WAIT_MS);
    socket.on('close', () => clearTimeout(timer));
    socket.once('message', (data: Buffer) => {
      clearTimeout(timer);
      admit(socket, request.params.id, readToken(data.toString())).catch((error) => {
        if (error instanceof ApiError) return socket.close(CLOSE_CODE_BASE + error.status, error.message);
        deps.log.error('A progress socket failed.', error);
        socket.close(INTERNAL_ERROR);
      });
    });
    dropWhenSilent(socket);
  });
}

/** `{"token": "..."}`, or the bare token. */
function readToken(text: string): string {
  try {
    return String(JSON.parse(text).token);
  } catch {
    return text.trim();
  }
}

/** Scripts send no origin; browsers always do. */
function isOwnOrigin({ headers: { origin }, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  return origin === undefined || origin === publicUrl || (URL.canParse(origin) && new URL(origin).host === host);
}

function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_INTERVAL_MS);
  socket.on('pong', () => (hasAnswered = true)).on('close', () => clearInterval(timer));
}
