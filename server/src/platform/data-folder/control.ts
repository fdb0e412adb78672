import { connect, type Socket } from 'node:net';
import { errorMessage } from '../error-code';
import { OperatorError } from '../operator-error';
import { isSameSecret } from '../signer';
import type { FolderLock, LockHolder } from './lock';

const MAX_REQUEST_BYTES = 64 * 1024;

/** While a server holds the embedded database, operator commands reach it over the lock's socket. */
export function answerControlRequests<Request>(lock: FolderLock, run: (request: Request) => Promise<string>): void {
  async function answer(socket: Socket): Promise<{ output: string } | { error: string }> {
    try {
      const { token, request } = JSON.parse(await readAll(socket, MAX_REQUEST_BYTES));
      if (!isSameSecret(lock.token, String(token))) return { error: 'The token does not match the lock file.' };
      return { output: await run(request) };
    } catch (error) {
      return { error: errorMessage(error) };
    }
  }
  lock.onConnection((socket) => void answer(socket).then((reply) => socket.end(JSON.stringify(reply))));
}

export async function sendControlRequest(holder: LockHolder, request: unknown): Promise<string> {
  const socket = connect(holder.socketPath).end(JSON.stringify({ token: holder.token, request }));
  const reply = await readAll(socket, Number.POSITIVE_INFINITY).catch(() => '');
  if (!reply) {
    throw new OperatorError(
      `Process ${holder.pid} holds the data folder but takes no commands now. Try again shortly.`,
    );
  }
  const { output, error } = JSON.parse(reply) as { output: string; error?: string };
  if (error !== undefined) throw new OperatorError(error);
  return output;
}

async function readAll(socket: Socket, maxLength: number): Promise<string> {
  let text = '';
  for await (const chunk of socket.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > maxLength) throw new Error('The request is too long.');
  }
  return text;
}
